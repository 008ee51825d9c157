"""One game as a SCORM 1.2 package. `web/js/course/main.js` does the grading.

A `Blank` says what a package holds. The command fills one in here, and a hosted site is given a kit of
them, from which `web/js/course/packer.js` makes the same in a teacher's browser.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from game import catalog
from game.engine.model import Game, Options, Refusal, Toggle
from game.engine.model.options import Value
from game.engine.model.picture import Picture
from sitebuilder.errors import BuildError
from sitebuilder.parts import page
from sitebuilder.parts.content import LANGUAGES, to_json
from sitebuilder.project import WEB
from sitebuilder.site import Site
from sitebuilder.targets.hosted import hosted_files, integrity
from sitebuilder.toolchain.archives import zipped
from sitebuilder.toolchain.bundles import bundle

FULL_MARKS = 100
PAGE = "index.html"
PACKER = {"script": "scorm/packer.js", "kit": "scorm/kit.json"}
UNASSIGNED = "the assignment goes here"
# It names no mastery score: Moodle would mark a lower grade `failed`, and then reopen it only for review.
MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="igroteka-{name}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="game" identifierref="site"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html">
{files}
    </resource>
  </resources>
</manifest>
"""


@dataclass(frozen=True)
class Assignment:
    """What the teacher has set."""

    game: str
    options: Options
    target: int
    """The result that earns 100."""
    pass_mark: int
    """The grade from which the activity is passed."""
    lang: str | None

    @classmethod
    def of(
        cls,
        game_id: str,
        settings: Sequence[str] = (),
        target: int | None = None,
        lang: str | None = None,
        pass_mark: int | None = None,
    ) -> "Assignment":
        """Check the teacher's `name=value` settings, so that no student meets a bad one."""
        if target is not None and target < 1:
            raise BuildError("--target is a whole number from 1 up.")
        pass_mark = checked_pass_mark(pass_mark)
        if unnamed := [setting for setting in settings if "=" not in setting]:
            raise BuildError(f"Write --option {unnamed[0]} as NAME=VALUE.")
        try:
            game = catalog.load(game_id)
            options = _gradable_options(game, dict(setting.split("=", 1) for setting in settings))
        except Refusal as refusal:
            raise BuildError(str(refusal)) from None
        for option in game.options:
            if isinstance(option, Picture) and options[option.name] not in option.built_in:
                raise BuildError(f"A package takes only a built-in picture: {', '.join(option.built_in)}.")
        return cls(game_id, options, target or game.ranking_of(options).target, pass_mark, lang)


def checked_pass_mark(given: int | None) -> int:
    if given is not None and not 1 <= given <= FULL_MARKS:
        raise BuildError(f"--pass-mark is a whole number from 1 to {FULL_MARKS}.")
    return given or FULL_MARKS


def _gradable_options(game: Game[Any], given: dict[str, str]) -> Options:
    """The given options; for a game that is only watched by default, plus whatever puts a person in it."""
    switches: list[dict[str, Value]] = [
        {option.name: True} for option in game.options if isinstance(option, Toggle)
    ]
    for base in ({}, *(preset.values for preset in game.presets), *switches):
        options = game.read_options({**base, **given})
        if len(game.people(options)) == 1:
            return options
    raise BuildError(f"A grade needs exactly one person playing. See the options in docs/games/{game.id}.md.")


@dataclass(frozen=True)
class Blank:
    """A game's package, before the teacher has set anything."""

    files: dict[str, bytes]
    """All but the page and the manifest, by path."""
    page: str
    """With `UNASSIGNED` for its assignment."""
    manifests: dict[str, str]
    """By language."""

    @classmethod
    def of(cls, site: Site, game_id: str) -> "Blank":
        """Take what this game needs from a site that has the grading."""
        [game] = (each for each in site.games if each["id"] == game_id)
        needed = {name: content for name, content in site.files.items() if _is_needed(name, game)}
        files = hosted_files(replace(site, games=[game], files=needed, added=()), scorm=UNASSIGNED)
        paths = list(files)

        def manifest(language: str) -> str:
            title = json.loads(site.files[f"texts/{language}.json"])[f"{game_id}.title"]
            return manifest_of(game_id, title, paths)

        html = files.pop(PAGE).decode()
        return cls(files, html, {language: manifest(language) for language in LANGUAGES})


def manifest_of(name: str, title: str, paths: Sequence[str]) -> str:
    listing = "\n".join(f"      <file href={quoteattr(path)}/>" for path in paths)
    return MANIFEST.format(name=name, title=escape(title), files=listing)


def with_grading(site: Site, entry: str = "course/main.js") -> Site:
    style = site.style + bundle(WEB / "css/scorm.css")
    return replace(site, script=page.script(entry), style=style)


def _is_needed(name: str, game: Mapping[str, Any]) -> bool:
    folder, _, file = name.partition("/")
    if folder in ("cards", "lessons"):
        return file.startswith(f"{game['id']}-")
    if folder == "pictures":
        return any(option["kind"] == "picture" for option in game["options"])
    if folder == "workshop":
        return False
    return folder != "music" or file == f"{game['music']}.json"


def scorm_package(site: Site, assignment: Assignment) -> bytes:
    """The zip file that a learning management system takes."""
    blank = Blank.of(with_grading(site), assignment.game)
    facts = to_json(asdict(assignment)).decode().replace("<", "\\u003c")
    html = blank.page.replace(json.dumps(UNASSIGNED), facts)
    manifest = blank.manifests[assignment.lang or "en"]
    return zipped({"imsmanifest.xml": manifest.encode(), PAGE: html.encode(), **blank.files})


def packer_files(site: Site) -> dict[str, bytes]:
    """What a hosted site needs to make packages, at the paths of `PACKER`."""
    graded = with_grading(site)
    blanks = {game["id"]: Blank.of(graded, game["id"]) for game in site.games}
    files = {path: content for blank in blanks.values() for path, content in blank.files.items()}
    hosted = hosted_files(site)
    kit = {
        "blank": json.dumps(UNASSIGNED),
        "games": {
            game_id: {"paths": list(blank.files), "page": blank.page, "manifests": blank.manifests}
            for game_id, blank in blanks.items()
        },
        "digests": {path: integrity(content) for path, content in files.items() if path in hosted},
        "texts": {path: content.decode() for path, content in files.items() if path not in hosted},
    }
    script = bundle(WEB / "js/course/packer.js", module=True)
    return {PACKER["script"]: script.encode(), PACKER["kit"]: to_json(kit)}
