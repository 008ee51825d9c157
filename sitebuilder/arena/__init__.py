"""`igroteka arena`: the page's tournament, with the same referee, in CPython."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game import catalog
from game.workshop.arena.bout import Bout, Facts
from game.workshop.arena.contest import Contest
from game.workshop.arena.contests import find_contest
from game.workshop.arena.tournament import Tournament
from sitebuilder.arena.bots import Bot
from sitebuilder.arena.entrants import Entrant, read_entrants
from sitebuilder.arena.results import csv_of, fault_lines, table_of
from sitebuilder.errors import BuildError
from sitebuilder.toolchain.tools import console


def run_arena(
    game_id: str,
    paths: Sequence[Path],
    *,
    levels: Sequence[str],
    rounds: int,
    seed: int,
    seconds: float,
    csv: Path | None,
) -> None:
    contest = _contest(game_id.lower(), levels)
    entrants = read_entrants(paths, levels)
    if csv:
        _check_writable(csv)
    tournament = Tournament(
        contest, {each.name: each.level or each.source for each in entrants}, seed, rounds
    )
    faults = []
    try:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as progress:
            records = play_all(tournament, contest.game.id, entrants, seconds)
            for record in progress.track(records, len(tournament.fixtures), description="Games"):
                if fault := record["fault"]:
                    faults.append((record["names"][fault["side"]], fault))
    finally:  # Ctrl+C still shows the games that were finished.
        output = Console(highlight=False, markup=False, emoji=False)
        output.print(table_of(tournament.standings.table()))
        for line in fault_lines(faults):
            output.print(line, soft_wrap=True)
    if csv:
        csv.write_bytes(csv_of(tournament.standings.table()))


def play_all(
    tournament: Tournament, game_id: str, entrants: Sequence[Entrant], seconds: float
) -> Iterator[Facts]:
    """Each game's record. One game is played at a time, so no bot loses its time to another."""
    last_games = {name: fixture for fixture in tournament.fixtures for name in fixture.names}
    with TemporaryDirectory(prefix="igroteka-", ignore_cleanup_errors=True) as folder, ExitStack() as running:
        bots = {}
        for number, entrant in enumerate(entrants):
            bots[entrant.name] = Bot(game_id, entrant, seconds, Path(folder, str(number)))
            running.callback(bots[entrant.name].stop)
        for fixture in tournament.fixtures:
            bout = tournament.begin(fixture)
            _play(bout, [bots[name] for name in fixture.names])
            yield tournament.finish(bout)
            for name in fixture.names:
                if last_games[name] is fixture:
                    bots[name].stop()


def _play(bout: Bout, bots: Sequence[Bot]) -> None:
    replies: dict[int, Facts] = {}
    while questions := bout.questions():
        replies = {
            each["side"]: {"move": None, "fault": "skipped"}
            if each["isSkipped"]
            else bots[each["side"]].ask(each["view"], each["seed"])
            for each in questions
        }
        bout.hear(list(replies.values()))
    if fault := bout.fault:
        has_line = fault["kind"] not in ("skipped", "no_move")
        fault.update(
            move=replies[fault["side"]]["move"], report=bots[fault["side"]].explain() if has_line else None
        )


def _contest(game_id: str, levels: Sequence[str]) -> Contest[Any]:
    contest = find_contest(game_id) if game_id in catalog.GAME_IDS else None
    if not contest:
        known = ", ".join(filter(find_contest, catalog.GAME_IDS))
        raise BuildError(f"Bots cannot play {game_id!r}. They play: {known}.")
    for level in levels:
        if level not in contest.levels:
            raise BuildError(
                f"{game_id} has no level {level!r}. Its levels are: {', '.join(contest.levels)}."
            )
    return contest


def _check_writable(csv: Path) -> None:
    """Before the games, so that none is played in vain."""
    if csv.suffix.lower() == ".py":
        raise BuildError(f"--csv would write over {csv}. Name a .csv file.")
    csv.parent.mkdir(parents=True, exist_ok=True)
    is_new = not csv.exists()
    csv.open("ab").close()
    if is_new:
        csv.unlink()
