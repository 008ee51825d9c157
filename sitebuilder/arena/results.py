"""A tournament's table and faults, for a terminal and for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.table import Column, Table

from game.engine.model import Text
from game.workshop.arena.bout import Facts
from game.workshop.arena.tournament import PATIENCE
from sitebuilder.parts.content import texts_in

COUNTS = ("games", "wins", "draws", "losses", "faults")
HEADINGS = ("place", "name", "points", *COUNTS, "ms per move")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
REASONS = {
    "timeout": "ran out of time",
    "skipped": f"not waited for, after running out of time in its first {PATIENCE} games on that side",
    "no_move": "has no function move(state)",
    "memory": "ran out of memory",
    "broken": "its Python exited",
}


def table_of(rows: Sequence[Facts]) -> Table:
    columns = (Column(name.capitalize(), justify="right", no_wrap=True) for name in HEADINGS[2:-1])
    place, time = (Column(name, justify="right", no_wrap=True) for name in ("", "ms/move"))
    table = Table(place, Column("Bot", overflow="fold"), *columns, time, box=None, padding=(0, 0, 0, 1))
    for cells in _cells(rows):
        table.add_row(*cells)
    return table


def csv_of(rows: Sequence[Facts]) -> bytes:
    """With the mark that Excel needs, and no name that it would take for a formula."""
    text = io.StringIO()
    lines = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in cells] for cells in _cells(rows))
    csv.writer(text).writerows([HEADINGS, *lines])
    return text.getvalue().encode("utf-8-sig")


def fault_lines(faults: Sequence[tuple[str, Facts]]) -> Iterator[str]:
    """One line for each kind of fault at each line of each bot, in the words of the first."""
    places = [(name, (fault["report"] or {}).get("line"), fault["kind"]) for name, fault in faults]
    for place, games in sorted(Counter(places).items(), key=lambda counted: counted[0][0]):
        name, line, _ = place
        reason = _reason(faults[places.index(place)][1])
        yield f"{name}{f', line {line}' if line else ''}, in {games} game{'s' * (games > 1)}: {reason}"


def _cells(rows: Sequence[Facts]) -> Iterator[list[str]]:
    for row in rows:
        place = 1 + sum(other["points"] > row["points"] for other in rows)
        time = "" if row["secondsPerMove"] is None else f"{row['secondsPerMove'] * 1000:.1f}"
        yield [str(place), row["name"], f"{row['points']:g}", *(str(row[count]) for count in COUNTS), time]


def _reason(fault: Facts) -> str:
    if fault["kind"] == "crash":
        report = fault["report"] or {"type": "crashed", "message": ""}
        return ": ".join(filter(None, (report["type"], report["message"])))
    if fault["kind"] == "illegal":
        why = fault.get("why") or {"key": "bots.not_text", "values": {"move": fault["move"]}}
        return f"illegal move. {_in_english(why)}"
    return REASONS[fault["kind"]]


def _in_english(text: Facts) -> str:
    values = {
        name: _in_english(each) if isinstance(each, dict) else each for name, each in text["values"].items()
    }
    in_workshop = texts_in("en", "texts/workshop").get(text["key"])
    return str(in_workshop).format(**values) if in_workshop else str(Text(text["key"], **values))
