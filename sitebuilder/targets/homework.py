"""A set of exercises as a SCORM 1.2 package. `web/js/course/homework.js` does the grading.

The command fills in a `Blank` here. A hosted site is given it as a kit, from which
`web/js/workshop/teacher/packer.js` makes the same in a teacher's browser.
"""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from sitebuilder.errors import BuildError
from sitebuilder.parts.content import LANGUAGES, texts_in, to_json
from sitebuilder.parts.exercises import exercises_of
from sitebuilder.parts.games import choose_games
from sitebuilder.site import Site
from sitebuilder.targets.hosted import hashed_path, hosted_files, integrity
from sitebuilder.targets.scorm import PAGE, UNASSIGNED, checked_pass_mark, manifest_of, with_grading
from sitebuilder.toolchain.archives import zipped

KIT = "scorm/exercises-kit.json"
"""The service worker is not told of it, so that it costs players nothing."""
COURSE, OWN_COURSE = "workshop/exercises.json", "exercises.json"
"""The site's exercises by logical name, and the path of a package's few."""
BLANKS = {"assignment": json.dumps(UNASSIGNED), "id": "the-id-goes-here", "title": "the title goes here"}
LONGEST_NAME = 200
"""Of the manifest's title and id, for a course's database."""
NEEDLESS = ("game.apk", "runtime/library.zip", "runtime/warm-start.js", "lessons/", "workshop/by/")
"""What no exercise leads to."""


@dataclass(frozen=True)
class Homework:
    """What the teacher has set."""

    exercises: list[str]
    """Such as `tetris-1`, in the teacher's order."""
    pass_mark: int
    lang: str | None
    solutions: bool

    @classmethod
    def of(
        cls, written: str, pass_mark: int | None = None, lang: str | None = None, *, solutions: bool = True
    ) -> "Homework":
        """Check a list such as `tetris-1,snake-2`."""
        keys = list(dict.fromkeys(re.findall(r"[^\s,;\uff0c]+", written.lower())))
        if not keys:
            raise BuildError("Name at least one exercise, such as tetris-1.")
        for key in keys:
            game_id, dash, _ = key.partition("-")
            if not dash:
                raise BuildError(
                    f"{key} is no exercise. Give one game, or exercises such as tetris-1,snake-2."
                )
            known = [f"{each.game}-{each.number}" for each in exercises_of(*choose_games([game_id]))]
            if key not in known:
                raise BuildError(f"There is no exercise {key}. That game has {', '.join(known) or 'none'}.")
        return cls(keys, checked_pass_mark(pass_mark), lang, solutions)

    @property
    def games(self) -> list[str]:
        return [key.partition("-")[0] for key in self.exercises]


@dataclass(frozen=True)
class Blank:
    """A package of exercises, before the teacher has picked any."""

    files: dict[str, bytes]
    """All but the page, the manifest and the exercises, by path."""
    page: str
    manifest: str
    titles: dict[str, str]
    """By language."""

    @classmethod
    def of(cls, site: Site) -> "Blank":
        needed = {name: file for name, file in site.files.items() if not name.startswith(NEEDLESS)}
        graded = replace(with_grading(site, "course/homework.js"), files=needed | {COURSE: b""}, added=())
        words = {language: texts_in(language, "texts/homework") for language in LANGUAGES}
        files = hosted_files(graded, scorm=UNASSIGNED, words=words)
        stand_in = hashed_path(COURSE, b"")
        del files[stand_in]
        manifest = manifest_of(f"exercises.{BLANKS['id']}", BLANKS["title"], [OWN_COURSE, *files])
        page = files.pop(PAGE).decode().replace(stand_in, OWN_COURSE)
        return cls(files, page, manifest, {each: str(words[each]["homework.title"]) for each in LANGUAGES})


def homework_package(site: Site, homework: Homework) -> bytes:
    """The zip file that a learning management system takes."""
    blank, course = Blank.of(site), json.loads(site.files[COURSE])
    known: dict[str, Any] = {f"{each['game']}-{each['number']}": each for each in course["exercises"]}
    exercises = [
        known[key] | ({} if homework.solutions else {"solution": None}) for key in homework.exercises
    ]
    checks = {key: len(known[key]["checks"]) for key in homework.exercises}
    facts = to_json({"checks": checks, "pass_mark": homework.pass_mark, "lang": homework.lang})
    title = f"{blank.titles[homework.lang or 'en']}: {', '.join(homework.exercises)}"[:LONGEST_NAME]
    manifest = blank.manifest.replace(BLANKS["id"], ".".join(homework.exercises)[:LONGEST_NAME])
    return zipped(
        {
            "imsmanifest.xml": manifest.replace(BLANKS["title"], title).encode(),
            PAGE: blank.page.replace(BLANKS["assignment"], facts.decode()).encode(),
            OWN_COURSE: to_json({"concepts": course["concepts"], "units": [], "exercises": exercises}),
            **blank.files,
        }
    )


def homework_kit(site: Site) -> dict[str, bytes]:
    """What a hosted site needs to make these packages."""
    if COURSE not in site.files:
        return {}
    blank, hosted = Blank.of(site), hosted_files(site)
    kit = {
        "blanks": BLANKS,
        "page": blank.page,
        "manifest": blank.manifest,
        "titles": blank.titles,
        **json.loads(site.files[COURSE]),
        "digests": {path: integrity(content) for path, content in blank.files.items() if path in hosted},
        "texts": {path: content.decode() for path, content in blank.files.items() if path not in hosted},
    }
    return {KIT: to_json(kit)}
