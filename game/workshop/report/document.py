"""A student's report: the class diagram and the table of classes of a project as it stands."""

import ast
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.workshop.report import diagram, markup
from game.workshop.report.game_outline import GameOutline
from game.workshop.report.library import Library
from game.workshop.report.outline import ProgramOutline


def document(
    root: Path,
    game_id: str | None,
    words: Mapping[str, Any],
    letters: diagram.LetterWidths,
    lay_out: diagram.Graphviz,
) -> dict[str, Any]:
    """`root` is a scratch copy of a program's folder, or of the `game` package."""
    faults = _remove_unreadable(root / (game_id or ""))
    outline = (
        GameOutline(game_id, Library(root)) if game_id else ProgramOutline(Library(root, is_package=False))
    )
    html = (
        markup.templates()
        .get_template("report.html")
        .render(
            words=words,
            outline=outline,
            diagrams=diagram.fitted(diagram.diagrams(outline.kinds, letters), lay_out),
            marks="report-mark",
            link=lambda anchor: "",
            edit_link=None,
        )
    )
    return {"html": html, "classes": sum(len(file.kinds) for file in outline.files), "faults": faults}


def _remove_unreadable(folder: Path) -> list[dict[str, Any]]:
    """One broken file should not cost the report of the others."""
    faults = []
    for file in filter(Path.is_file, sorted(folder.glob("**/*.py"))):
        try:
            ast.parse(file.read_text(encoding="utf-8"))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            faults.append({"file": file.relative_to(folder).as_posix(), "line": line})
            file.unlink()
    return faults
