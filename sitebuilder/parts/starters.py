"""The games of `assets/starters`, under the id that somebody gives them."""

import re

from sitebuilder.project import ASSETS, read_tree

OWN_IMPORTS = re.compile(r"(?:^from game\..*\n)+", re.MULTILINE)


def starter_files(game_id: str, *, real_time: bool) -> dict[str, str]:
    """A new game's files, by path from the project's root. A starter's id and title are `starter`."""
    names = {"starter": game_id, "Starter": game_id.replace("_", " ").strip().title()}

    def renamed(text: str) -> str:
        text = re.sub("[Ss]tarter", lambda name: names[name[0]], text.replace("\r\n", "\n"))
        # Where the game's own imports belong among the engine's depends on its id.
        return OWN_IMPORTS.sub(lambda lines: "".join(sorted(lines[0].splitlines(keepends=True))), text)

    starter = read_tree(ASSETS / "starters" / ("real-time" if real_time else "turns"))
    return {renamed(path): renamed(content.decode()) for path, content in starter.items()}
