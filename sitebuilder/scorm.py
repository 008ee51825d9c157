"""One game as a SCORM 1.2 package. `web/js/scorm.js` does the grading."""

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from game import catalog
from game.engine.model import Game, Options, Refusal, Toggle
from game.engine.model.options import Value
from sitebuilder.errors import BuildError
from sitebuilder.hosted import hosted_files
from sitebuilder.site import Site

MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="igroteka-{game}" version="1"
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
    lang: str | None

    @classmethod
    def of(
        cls, game_id: str, settings: Sequence[str] = (), target: int | None = None, lang: str | None = None
    ) -> "Assignment":
        """Check the teacher's `name=value` settings, so that no student meets a bad one."""
        if target is not None and target < 1:
            raise BuildError("--target is a whole number from 1 up.")
        if unnamed := [setting for setting in settings if "=" not in setting]:
            raise BuildError(f"Write --option {unnamed[0]} as NAME=VALUE.")
        try:
            game = catalog.load(game_id)
            options = _gradable_options(game, dict(setting.split("=", 1) for setting in settings))
        except Refusal as refusal:
            raise BuildError(str(refusal)) from None
        return cls(game_id, options, target or game.ranking.target, lang)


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


def scorm_package(site: Site, assignment: Assignment) -> bytes:
    """The zip file that a learning management system takes."""
    files = hosted_files(site, scorm=asdict(assignment))
    title = json.loads(site.files[f"texts/{assignment.lang or 'en'}.json"])[f"{assignment.game}.title"]
    listing = "\n".join(f"      <file href={quoteattr(path)}/>" for path in files)
    manifest = MANIFEST.format(game=assignment.game, title=escape(title), files=listing)
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for path, content in {"imsmanifest.xml": manifest.encode(), **files}.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return package.getvalue()
