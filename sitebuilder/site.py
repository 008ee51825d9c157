"""Everything a site is made of, before it takes a form: a folder for a server, or one file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sitebuilder import lessons
from sitebuilder.errors import BuildError
from sitebuilder.parts import fonts, page
from sitebuilder.parts.content import content_files, to_json
from sitebuilder.parts.extras import extras_files
from sitebuilder.parts.games import choose_games, menu_entries
from sitebuilder.parts.licences import licences_text
from sitebuilder.parts.packing import draft_apk, pack
from sitebuilder.project import ASSETS, WEB
from sitebuilder.runtime import obtain_pygame, runtime_files
from sitebuilder.toolchain.bundles import bundle
from sitebuilder.toolchain.cache import fingerprint, forget_stale_scratch
from sitebuilder.workshop import quick_workshop_files, workshop_files, workshop_licences
from sitebuilder.workshop.added import read_programs


@dataclass(frozen=True)
class Site:
    """The parts of a site, in memory."""

    games: list[dict[str, Any]]
    """The description of each game, in the menu's order."""
    files: dict[str, bytes]
    """What the page may ask `files.js` for, by logical name."""
    fonts: dict[str, bytes]
    """The fonts that the stylesheet names, by logical name."""
    template: str
    """The page as pygbag wrote it, with its three markers."""
    script: str
    """The page's script."""
    browser_check: str
    """A small script that runs first, and that any browser can parse."""
    style: str
    """The stylesheet, without the fonts."""
    icons: str
    """The SVG sprite."""
    added: Sequence[dict[str, str]] = ()
    """The students' programs on the menu."""

    @property
    def release(self) -> str:
        """A name that changes whenever any part does."""
        return fingerprint(
            to_json([self.games, self.added]),
            self.files,
            self.fonts,
            self.template,
            self.script,
            self.browser_check,
            self.style,
        )

    def without_workshop(self) -> "Site":
        files = {name: content for name, content in self.files.items() if not name.startswith("workshop/")}
        return replace(self, files=files, added=())

    def stylesheet(self, font_url: Callable[[str], str]) -> str:
        """The whole stylesheet, with each font at the given address."""
        return fonts.font_faces(font_url) + self.style

    def html(self, *, head: str, script: str, files: Mapping[str, object], **facts: object) -> str:
        """The page with its markers filled. `files` and `facts` go into the JSON that the script reads."""
        data = {"release": self.release, "files": files, "games": self.games, "download": None, **facts}
        if self.added:
            data["added"] = self.added
        text = to_json(data).decode().replace("<", "\\u003c")
        scripts = f'<script id="site" type="application/json">{text}</script>\n{script}'
        html = self.template
        for marker, part in (
            ("<!--icons-->", self.icons),
            ("<!--head-->", head),
            ("<!--scripts-->", scripts),
        ):
            if marker not in html:
                raise BuildError(f"web/index.tmpl has lost its {marker} marker. Put it back.")
            html = html.replace(marker, part, 1)
        return html


def assemble(
    games: Sequence[str] | None = None,
    *,
    prebuilt: bool = False,
    trimmed: bool = True,
    workshop: bool = True,
    solutions: bool = True,
    added: Sequence[Path] = (),
) -> Site:
    """Make the parts of a site with these games, or with all."""
    game_ids = choose_games(games)
    programs = read_programs(added)
    has_workshop = workshop or bool(programs)
    forget_stale_scratch()
    pygame_folder = obtain_pygame(prebuilt=prebuilt)
    entries = menu_entries(game_ids)
    descriptions = [entry.description for entry in entries]
    packed = pack(game_ids)
    files = {
        **runtime_files(pygame_folder, trimmed=trimmed),
        **content_files(game_ids),
        **extras_files(),
        **lessons.pages(game_ids),
        **(workshop_files(game_ids, solutions=solutions) if has_workshop else {}),
        **{program.file: program.archive for program in programs},
        **{name: card for entry in entries for name, card in entry.cards.items()},
        "game.apk": packed.apk,
        "icon.svg": (ASSETS / "icon.svg").read_bytes(),
        "licences.txt": licences_text(pygame_folder, workshop_licences() if has_workshop else {}),
    }
    return Site(
        games=descriptions,
        files=files,
        fonts=fonts.web_fonts(),
        template=packed.page,
        script=_script(),
        browser_check=bundle(WEB / "js/app/outdated.js", browsers="es5"),
        style=_style(bool(programs)),
        added=[program.entry for program in programs],
        icons=page.icon_sprite(descriptions),
    )


def redrafted(site: Site) -> Site:
    """The site with its quick parts made again from the sources: the code, the texts and the page."""
    game_ids = [game["id"] for game in site.games]
    files = (
        site.files
        | content_files(game_ids)
        | extras_files()
        | quick_workshop_files(game_ids)
        | {"game.apk": draft_apk(game_ids)}
    )
    return replace(
        site,
        files=files,
        script=_script(),
        style=_style(bool(site.added)),
        icons=page.icon_sprite(site.games),
    )


def _script() -> str:
    return page.script("app/main.js")


def _style(has_programs: bool) -> str:
    for_programs = bundle(WEB / "css/added.css") if has_programs else ""
    return page.palette_variables() + bundle(WEB / "css/main.css") + for_programs
