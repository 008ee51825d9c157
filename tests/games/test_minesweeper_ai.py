from collections import defaultdict
from functools import cache

import pytest

import game
from game.engine.model import Cell, Dice, Effort, finish
from game.minesweeper import GAME, dealer
from game.minesweeper.ai import guess
from game.minesweeper.plan import Plan, Size
from game.minesweeper.rules import Board

GUESSES = (
    "minesweeper.hint_guess",
    "minesweeper.hint_bold",
    "minesweeper.hint_toss",
    "minesweeper.hint_rough",
)


def at(position):
    return game.start("minesweeper", position=position)


def hint(state, hurry=False):
    return finish(GAME.hint(state, Effort("hard", Dice.seeded(0), hurry)))


def layouts(state, cells, numbers, counts):
    """By brute force: the ways to put mines in the cells that agree with the numbers."""
    around = {cell: set(state.plan.size.around(cell)).intersection(cells) for cell in numbers}
    ways, later = [()], set(cells)
    for cell in cells:
        later.remove(cell)
        ways += [(*mines, cell) for mines in ways if len(mines) < max(counts)]
        for number, near in around.items():
            if cell in near and near.isdisjoint(later):
                ways = [
                    mines for mines in ways if len(near.intersection(mines)) == state.field[number].number
                ]
    return [mines for mines in ways if len(mines) in counts]


def assert_needs_no_guess(state):
    while state.outcome is None:
        advice = hint(state)
        assert advice.text.key not in GUESSES, state.position
        state = state.play(advice.move)
    assert state.outcome.winner == 0


@pytest.mark.parametrize(
    ("width", "height", "mines", "games"), [(5, 5, 6, 60), (9, 9, 20, 15), (30, 16, 99, 1)]
)
def test_dealt_fields_need_no_guess(width, height, mines, games):
    for seed in range(games):
        first = f"{seed % width},{seed // 2 % height}"
        assert_needs_no_guess(
            game.start("minesweeper", seed=seed, width=width, height=height, mines=mines, first=first)
        )


def test_the_last_resort_layout_needs_no_guess_either(monkeypatch):
    monkeypatch.setattr(dealer, "MOST_TRIALS", 0)
    for size in (Size(5, 5), Size(6, 5), Size(5, 7), Size(7, 6)):
        for mines in range(1, size.area // 4 + 1):
            for first in size.cells():
                assert_needs_no_guess(Board.waiting(Plan(size, mines, no_guess=True), first))


def test_the_largest_densest_field_is_dealt_in_slices():
    state = game.start("minesweeper", seed=1, width=50, height=50, mines=625)
    assert sum(1 for _ in GAME.late_deal(state, "open 25 25")) > 500
    assert state.play("open 25 25").position.count("*") == 625


def test_a_seed_deals_the_same_field_in_every_release():
    state = game.start("minesweeper", seed=1, width=9, height=9, mines=20).play("open 4 4")
    assert (
        state.position
        == "...*...**/...*....*/.*ooo*.**/*oooooo**/.ooooooo*/.ooooooo*/*ooooooo./.ooooooo./...*****."
    )


def test_hints_agree_with_brute_force():
    reasons = set()
    for seed in range(120):
        state = game.start("minesweeper", seed=seed, width=5, height=5, mines=5, no_guess=False, first="0,0")
        state = state.play("open 0 0")
        while state.outcome is None:
            advice = hint(state)
            cell = state.read_move(advice.move)[1].cell
            closed = [square.cell for square in state.field if not square.is_open]
            numbers = [square.cell for square in state.field if square.is_open and square.number]
            if len(closed) <= 14:
                fitting = layouts(state, closed, numbers, [5])
                odds = {each: sum(each in mines for mines in fitting) / len(fitting) for each in closed}
                assert advice.text.values.get("percent", 0) == round(100 * odds[cell])
                reason = advice.text.values.get("reason", advice.text).key.removeprefix("minesweeper.")
                reasons.add(reason)
                assert (min(odds.values()) == 0) == (odds[cell] == 0)
                if reason != "hint_toss":
                    assert (odds[cell] == min(odds.values())) == (reason != "hint_bold")
                if reason in ("why_full", "why_pair", "why_every_way"):
                    assert_evidence_proves(state, cell, advice.evidence)
            state = state.play(advice.move)
    assert reasons == {
        "why_full",
        "why_pair",
        "why_every_way",
        "why_count",
        "hint_guess",
        "hint_bold",
        "hint_toss",
    }


def assert_evidence_proves(state, cell, evidence):
    numbers = [each for each in evidence if state.field[each].is_open]
    rim = {near for each in numbers for near in state.plan.size.around(each) if not state.field[near].is_open}
    assert cell in rim
    for mines in layouts(state, rim, numbers, range(6)):
        assert cell not in mines
        assert set(evidence).difference(numbers) <= set(mines)


def guesses(seeds, **field):
    """The positions in which following the hints needs a guess, each with its hint."""
    for seed in seeds:
        state = game.start("minesweeper", seed=seed, no_guess=False, first="0,0", **field)
        while state.outcome is None:
            advice = hint(state)
            if advice.text.key in GUESSES:
                yield state, advice
            state = state.play(advice.move)


def wins_by_cell(state, closed, fitting):
    """By trying every order of openings: in how many of the layouts each first cell leads to a win."""

    def wins_after(cell, possible):
        by_number = defaultdict(set)
        for mines in possible:
            if cell not in mines:
                by_number[sum(near in mines for near in state.plan.size.around(cell))].add(mines)
        parts = [frozenset(part) for part in by_number.values()]
        return 0 if parts == [possible] else sum(map(wins, parts))

    @cache
    def wins(possible):
        return 1 if len(possible) == 1 else max(wins_after(cell, possible) for cell in closed)

    return {cell: wins_after(cell, frozenset(fitting)) for cell in closed}


def test_a_guess_in_a_small_ending_wins_as_often_as_any():
    kinds = set()
    for state, advice in guesses(range(120), width=5, height=5, mines=5):
        closed = [square.cell for square in state.field if not square.is_open]
        if len(closed) <= 10:
            numbers = [square.cell for square in state.field if square.is_open]
            wins = wins_by_cell(state, closed, layouts(state, closed, numbers, [5]))
            assert wins[state.read_move(advice.move)[1].cell] == max(wins.values()), state.position
            kinds.add((advice.text.key.removeprefix("minesweeper."), len(set(wins.values())) > 1))
    assert {("hint_guess", True), ("hint_bold", True), ("hint_toss", True)} <= kinds


@pytest.mark.parametrize("endgame_nodes", [guess.ENDGAME_NODES, 1])
def test_the_review_blames_no_hinted_guess_and_recommends_no_other(monkeypatch, endgame_nodes):
    monkeypatch.setattr(guess, "ENDGAME_NODES", endgame_nodes)
    kinds, blamed = set(), 0
    for state, advice in guesses(range(25), width=6, height=6, mines=8):
        kinds.add(advice.text.key)
        for move in {advice.move, game.best_move(state, seed=1)}:
            (note,) = game.review("minesweeper", [move], position=state.position)
            assert (note.mark, note.loss, note.best) == ("best", 0, move)
        column, row = max(note.odds, key=note.odds.get)
        (note,) = game.review("minesweeper", [f"open {column} {row}"], position=state.position)
        assert note.best == (advice.move if note.loss else note.move)
        blamed += note.loss > 0
    assert blamed
    assert kinds == set(GUESSES) - {"minesweeper.hint_rough"}


def test_a_guess_does_not_depend_on_the_hidden_mines():
    for state, advice in guesses(range(12), width=5, height=5, mines=5):
        closed = [square.cell for square in state.field if not square.is_open]
        numbers = [square.cell for square in state.field if square.is_open]
        fitting = layouts(state, closed, numbers, [5])
        for mines in (fitting[0], fitting[-1]):
            letters = {cell: "*" if cell in mines else "." for cell in closed}
            rows = ("".join(letters.get(square.cell, "o") for square in row) for row in state.field.rows)
            assert hint(at("/".join(rows))) == advice


@pytest.mark.parametrize(("size", "move"), [(16, "open 3 3"), (5, "open 2 2")])
def test_the_first_hint_is_near_a_corner_unless_a_seed_marks_the_middle(size, move):
    field = {"width": size, "height": size, "mines": 5}
    assert hint(game.start("minesweeper", **field)).move == move
    assert hint(game.start("minesweeper", seed=1, **field)).move == f"open {size // 2} {size // 2}"


def test_a_coin_toss_is_called_one_wherever_the_mine_is():
    upper, lower = at("ooooo/ooooo/oo***/oo*o*/oo*o."), at("ooooo/ooooo/oo***/oo*o./oo*o*")
    assert hint(upper) == hint(lower)
    assert "50%" in str(hint(upper).text)


def test_a_wrong_flag_is_not_believed():
    advice = hint(at("ooooo/ooooo/ooooo/ooooo/oo*f*"))
    assert advice.move == "flag 3 4"
    assert advice.evidence == (Cell(1, 3), Cell(2, 3), Cell(2, 4))


def test_a_wrong_flag_is_pointed_out_before_other_safe_cells():
    rows = "oo*.*/ooooo/ooooo/ooooo/oo*{}*"
    assert hint(at(rows.format("."))).move == "open 3 0"
    assert hint(at(rows.format("f"))).move == "flag 3 4"


def test_a_hurried_hint_admits_that_it_is_rough():
    state = at("ooooo/ooooo/oo***/oo*o*/oo*o.")
    advice = hint(state, hurry=True)
    assert advice.text.key == "minesweeper.hint_rough"
    assert (advice.move, advice.text.values["percent"]) == ("open 4 4", 50)
