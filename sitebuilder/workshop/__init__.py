"""The workshop's files. Their names begin with `workshop/`, and a player's browser fetches none of them."""

from collections.abc import Sequence

from sitebuilder.parts.content import LANGUAGES, texts_in, to_json
from sitebuilder.workshop.arena import arena_games
from sitebuilder.workshop.desktop import desktop_files
from sitebuilder.workshop.exercises import course
from sitebuilder.workshop.report import report_files, report_licences
from sitebuilder.workshop.sandbox import sandbox_files
from sitebuilder.workshop.script import script_licences, workshop_script
from sitebuilder.workshop.sources import sources


def workshop_files(game_ids: Sequence[str], *, solutions: bool = True) -> dict[str, bytes]:
    files = {
        **sandbox_files(),
        **desktop_files(),
        **report_files(),
        "arena.json": to_json(arena_games(game_ids)),
    }
    quick = quick_workshop_files(game_ids, solutions=solutions)
    return quick | {f"workshop/{name}": content for name, content in files.items()}


def quick_workshop_files(game_ids: Sequence[str], *, solutions: bool = True) -> dict[str, bytes]:
    """Those that take no time to make again."""
    files = {
        "main.js": workshop_script(),
        "exercises.json": to_json(course(game_ids, solutions=solutions)),
        "sources.json": to_json(sources(game_ids)),
        **{f"{language}.json": to_json(texts_in(language, "texts/workshop")) for language in LANGUAGES},
    }
    return {f"workshop/{name}": content for name, content in files.items()}


def workshop_licences() -> dict[str, bytes]:
    return script_licences() | report_licences()
