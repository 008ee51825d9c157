"""A game's course page in each language, and the source that they share."""

import tomllib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from game.workshop.report import diagram, markup
from game.workshop.report.game_outline import GameOutline
from game.workshop.report.library import Library
from game.workshop.report.outline import File, Outline
from sitebuilder.errors import BuildError
from sitebuilder.lessons.highlight import highlighted_lines
from sitebuilder.parts.exercises import exercises_of
from sitebuilder.parts.fonts import letter_widths
from sitebuilder.project import ASSETS
from sitebuilder.toolchain.graphviz import lay_out


def render(game_ids: Sequence[str], library: Library) -> dict[str, dict[str, str]]:
    """Each game's HTML fragments, by their names on the site."""
    try:
        outlines = {game_id: GameOutline(game_id, library) for game_id in game_ids}
    except SyntaxError as error:
        raise BuildError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    diagrams = {game_id: diagram.diagrams(each.kinds, letter_widths()) for game_id, each in outlines.items()}
    diagram.arrange([each for drawn in diagrams.values() for each in drawn], lay_out)
    return {game_id: _fragments(game_id, outlines[game_id], diagrams[game_id]) for game_id in game_ids}


def _fragments(game_id: str, outline: Outline, diagrams: list[diagram.Diagram]) -> dict[str, str]:
    headings, texts = _read("texts/lesson"), _read(f"texts/{game_id}")
    # A new game gets its page before anybody has written its account and exercises.
    lesson = _read(f"lessons/{game_id}") if (ASSETS / "lessons" / f"{game_id}.toml").is_file() else {}

    exercises = exercises_of(game_id)

    def link(anchor: str) -> str:
        return f"#/{game_id}/code?at={anchor}"

    def edit_link(file: File, line: int = 1) -> str:
        return f"#/{game_id}/edit?at={'game/' if file.is_shared else ''}{file.name}:{line}"

    def link_of(name: str) -> str | None:
        anchor = _anchor_of(name, outline)
        return anchor and link(anchor)

    source = _templates().get_template("source.html").render(outline=outline, highlight=highlighted_lines)
    made = {f"lessons/{game_id}-source.html": source}
    template = _templates().get_template("lesson.html")
    for language, words in headings.items():
        try:
            made[f"lessons/{game_id}-{language}.html"] = template.render(
                words=words,
                texts=texts["en"] | texts.get(language, {}),
                account=_or_english(lesson["account"], language) if "account" in lesson else [],
                exercises=[(each, each.wordings[language]) for each in exercises],
                unchecked=[
                    (_or_english(each, language), each["file"]) for each in lesson.get("exercises", [])
                ],
                outline=outline,
                diagrams=diagrams,
                marks="mark",
                link=link,
                edit_link=edit_link,
                linked_prose=partial(markup.prose, link_of=link_of),
            )
        except (KeyError, jinja2.UndefinedError) as error:
            raise BuildError(
                f"The course page of {game_id} in “{language}” lacks a part ({error}): "
                f"see assets/lessons/{game_id}.toml and assets/texts/{game_id}.toml."
            ) from None
    return made


def _or_english(translations: dict[str, Any], language: str) -> Any:
    return translations[language if language in translations else "en"]


def _anchor_of(name: str, outline: Outline) -> str | None:
    """Where a name is defined. A method or field needs no class before it if only one class has it."""
    name = name.removesuffix("()")
    members = [anchor for known, anchor in outline.names.items() if known.endswith(f".{name}")]
    return outline.names.get(name) or (members[0] if len(members) == 1 else None)


def _read(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads((ASSETS / f"{name}.toml").read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"assets/{name}.toml: {error}") from None


@cache
def _templates() -> jinja2.Environment:
    return markup.templates(Path(__file__).with_name("templates"))
