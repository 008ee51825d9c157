"""Each game's review, against brute force over the rules alone."""

import random
from collections import Counter, deque
from functools import cache
from itertools import accumulate, combinations

import pytest

import game
from game.battleship.ai import Admiral
from game.engine.host.headless import HeadlessHost
from game.engine.model import Cell, IllegalMove, finish
from game.minesweeper import review as minesweeper_review
from game.reversi.rules import Colour

SMALL_FIELD = {"width": 5, "height": 5, "mines": 5, "no_guess": False}
EVEN_CHANCE = ".**oo/oo*oo/ooooo/ooooo/ooooo"


def after(state, moves):
    return states_of(state, moves)[-1]


def states_of(start, moves):
    return list(accumulate(moves, lambda state, move: state.play(move), initial=start))


def random_moves(state, seed, most=1000):
    dice, moves = random.Random(seed), []
    while not state.outcome and len(moves) < most:
        moves.append(dice.choice(state.moves()))
        state = state.play(moves[-1])
    return moves


def reversi_ending(seed, empty):
    start = game.start("reversi")
    moves = random_moves(start, seed)
    states = states_of(start, moves)
    first = next(index for index, state in enumerate(states) if len(state.discs) == 64 - empty)
    return states[first:], moves[first:]


@cache
def blacks_final_lead(board):
    if board.outcome:
        return board.lead(Colour.BLACK)
    return (min if board.turn else max)(blacks_final_lead(board.play(move)) for move in board.moves())


@pytest.mark.parametrize("seed", range(1, 5))
def test_reversis_ending_agrees_with_trying_every_line(seed):
    states, moves = reversi_ending(seed, empty=7)
    notes = game.review("reversi", moves, position=states[0].position)
    for note, before, later in zip(notes, states, states[1:], strict=False):
        was, now = blacks_final_lead(before), blacks_final_lead(later)
        assert (note.loss, note.lead, note.is_exact) == (abs(was - now), now, True)
        assert blacks_final_lead(before.play(note.best)) == was
        assert (note.mark == "blunder") == ((was > 0, was < 0) != (now > 0, now < 0))
    assert any(note.loss for note in notes)


def test_reversi_is_exact_from_twelve_empty_cells():
    states, moves = reversi_ending(5, empty=14)
    notes = game.review("reversi", moves, position=states[0].position)
    for note, before in zip(notes, states, strict=False):
        assert note.is_exact == (len(before.discs) >= 52 or len(before.moves()) == 1)
        if len(before.discs) >= 52:
            assert (-note.lead if note.side else note.lead) + note.loss == game.analyse(before).score


def test_reversis_four_first_moves_are_equally_good():
    assert [game.review("reversi", [move])[0].loss for move in ("c4", "d3", "e6", "f5")] == [0] * 4


def test_reversi_names_a_corner_that_is_given_away():
    notes = game.review("reversi", "e6 f6 f5 f4 g7")
    assert (notes[4].mark, game.turning_point(notes)) == ("blunder", 4)
    assert "opens the corner h8" in str(notes[4].text)


@pytest.mark.parametrize(
    ("before", "move", "best", "mark", "words"),
    [
        ("g7 f7 h7 a1 i7 m1 j7", "a13", {"k7"}, "blunder", "had to be blocked at k7"),
        ("g7 f7 h7 a1 i7 m1 j7 a13", "m13", {"k7"}, "blunder", "would have made five"),
        ("g7 g8 h7 a1 i7", "h8", {"f7", "j7"}, "blunder", "loses by force"),
        ("g7 a13 h7 a1 i7 m1", "f7", {"f7"}, "best", "None"),
        ("g7 a13 h7 a1 i7 m1", "j7", {"j7"}, "best", "None"),
        ("g7 a13 h7 a1 i7 m1", "e7", {"f7", "j7"}, "mistake", "would have won by force"),
        ("g7 a13 h7 a1 i7 m1 j7", "m13", {"m13"}, "best", "None"),
    ],
)
def test_gomoku_judges_threats(before, move, best, mark, words):
    (note,) = game.review("gomoku", [move], position=before)
    assert note.best in best
    assert note.mark == mark
    assert words in str(note.text)


@cache
def giveaway_result(board):
    """1 if white wins, -1 if black does."""
    if board.outcome:
        return {0: 1, 1: -1, None: 0}[board.outcome.winner]
    return (min if board.turn else max)(giveaway_result(board.play(move)) for move in board.moves())


def test_giveaways_endings_agree_with_trying_every_line():
    marks = Counter()
    for position in ("W:Wc3,g3:Bd6,h6", "W:Wb4,e3:Bc7,f6", "B:Wd4,g5:Bb6,e7", "W:Wa5,f4:Bd6,g7"):
        start = game.start("giveaway", position=position)
        moves = random_moves(start, 1)
        states = states_of(start, moves)
        notes = game.review("giveaway", moves, position=position)
        for note, before, later in zip(notes, states, states[1:], strict=False):
            assert (note.lead > 0) - (note.lead < 0) == giveaway_result(later)
            assert giveaway_result(before.play(note.best)) == giveaway_result(before)
            assert (note.mark == "blunder") == (giveaway_result(later) != giveaway_result(before))
            assert note.is_exact
            assert len(before.moves()) > 1 or note.loss == 0
            marks[note.mark] += 1
    assert marks["blunder"]


@cache
def distances(size, farthest):
    solved = (*range(1, size * size), 0)
    found, queue = {solved: 0}, deque([solved])
    while queue and found[queue[0]] < farthest:
        tiles = queue.popleft()
        gap = tiles.index(0)
        for cell in (gap - size, gap + size, gap - (gap % size > 0), gap + (gap % size < size - 1)):
            if 0 <= cell < size * size:
                moved = list(tiles)
                moved[gap], moved[cell] = moved[cell], 0
                if tuple(moved) not in found:
                    found[tuple(moved)] = found[tiles] + 1
                    queue.append(tuple(moved))
    return found


@pytest.mark.parametrize(("size", "farthest", "away", "count"), [(3, 31, 26, 300), (4, 15, 12, 3)])
def test_fifteens_wasted_moves_are_those_that_lead_away(size, farthest, away, count):
    left = distances(size, farthest)
    position = " ".join(map(str, next(tiles for tiles in left if left[tiles] == away)))
    start = game.start("fifteen", position=position)
    moves = random_moves(start, 1, count)
    states, notes = states_of(start, moves), game.review("fifteen", moves, position=position)
    for note, before, later in zip(notes, states, states[1:], strict=False):
        assert (note.loss, note.is_exact) == (left[later.numbers] + 1 - left[before.numbers], True)
        assert left[before.play(note.best).numbers] == left[before.numbers] - 1
    assert {note.loss for note in notes} == {0, 2}


def test_fifteen_finds_a_detour_far_from_the_end_and_does_not_call_it_exact():
    state = start = game.start("fifteen", seed=2)
    plan = []
    while not state.outcome:
        plan.append(game.best_move(state))
        state = state.play(plan[-1])
    aside = next(move for move in after(start, plan[:5]).moves() if move not in plan[4:6])
    notes = game.review("fifteen", [*plan[:5], aside, aside, *plan[5:]], seed=2)
    assert [(index, note.loss, note.best) for index, note in enumerate(notes) if note.loss] == [
        (5, 2, plan[5])
    ]
    assert (notes[5].is_exact, notes[-1].is_exact, notes[-1].lead) == (False, True, 100)
    assert "there may be one" in str(notes[0].text)
    assert game.turning_point(notes) == 5


def test_an_unsolvable_fifteen_is_measured_to_its_own_ending():
    notes = game.review("fifteen", ["5", "5", "7"], position="1 2 3 4 5 6 8 0 7")
    assert [note.loss for note in notes] == [2, 0, 0]


def layouts_that_fit(board):
    """Every way to lay the mines that agrees with the open numbers."""
    closed = [square.cell for square in board.field if not square.is_open]
    numbers = [(set(board.plan.size.around(each.cell)), each.number) for each in board.field if each.is_open]
    return [
        set(mines)
        for mines in combinations(closed, board.plan.mines)
        if all(len(around.intersection(mines)) == number for around, number in numbers)
    ]


def careless_game(seed):
    """Random flags, right and wrong; every chord that they allow; and guesses that are mostly lucky."""
    dice, moves = random.Random(seed), []
    state = game.start("minesweeper", seed=seed, **SMALL_FIELD)
    while not state.outcome:
        chords = [move for move in state.moves() if move.startswith("chord")]
        move = dice.choice(chords or state.moves())
        if not state.play(move).field.explosions or dice.random() < 0.2:
            moves.append(move)
            state = state.play(move)
    return moves


def test_minesweepers_odds_agree_with_listing_every_layout():
    seen = Counter()
    for seed in range(25):
        moves = careless_game(seed)
        states = states_of(game.start("minesweeper", seed=seed, **SMALL_FIELD), moves)
        notes = game.review("minesweeper", moves, seed=seed, **SMALL_FIELD)
        assert notes[0].loss == 0
        for note, before in zip(notes[1:], states[1:], strict=False):
            layouts = layouts_that_fit(before)
            closed = [square.cell for square in before.field if not square.is_open]
            odds = {cell: sum(cell in mines for mines in layouts) / len(layouts) for cell in closed}
            assert dict(note.odds) == pytest.approx(odds)
            verb, square = before.read_move(note.move)
            if verb == "flag":
                is_wrong = not square.is_flagged and odds[square.cell] == 0
                assert (note.loss, note.mark) == (0, "mistake" if is_wrong else "best")
                continue
            opened = {each.cell for each in (before.chord_targets(square) if verb == "chord" else [square])}
            risk, least = sum(bool(opened & mines) for mines in layouts) / len(layouts), min(odds.values())
            hinted = odds[before.read_move(game.best_move(before))[1].cell]
            assert note.is_exact
            assert note.loss in [pytest.approx(max(0, risk - fair)) for fair in (least, hinted)]
            assert note.best in before.moves()
            assert not note.loss or odds[before.read_move(note.best)[1].cell] == hinted
            assert ("needless" in str(note.text)) == (least == 0 < risk < 1)
            assert ("forced" in str(note.text)) == (0 < least <= risk < 1)
            assert least or not risk or note.mark in ("mistake", "blunder")
            seen[verb, len(opened) > 1, least > 0, risk > 0] += 1
        assert not states[-1].field.explosions or game.turning_point(notes) == len(notes) - 1
    assert {("open", False, True, True), ("open", False, False, True), ("chord", True, False, True)} <= {
        *seen
    }


def test_a_fair_guess_is_judged_alike_whether_or_not_it_explodes():
    (lucky,), (unlucky,) = (
        game.review("minesweeper", ["open 0 0"], position=top + EVEN_CHANCE[2:]) for top in (".*", "*.")
    )
    assert lucky.odds == unlucky.odds
    assert [(note.loss, note.mark, note.odds[0, 0]) for note in (lucky, unlucky)] == [(0, "best", 0.5)] * 2
    assert "bad luck" in str(unlucky.text)
    assert [game.turning_point([note]) for note in (lucky, unlucky)] == [None, 0]


@pytest.mark.parametrize("column", [0, 8])
def test_a_needless_guess_is_shown_a_safe_cell_near_it(column):
    position = "**ooooo**/..ooooo../o*ooooo*o/ooooooooo/ooooooooo"
    (note,) = game.review("minesweeper", [f"open {column} 0"], position=position)
    assert note.loss > 0
    assert abs(int(note.best.split()[1]) - column) <= 1
    assert note.evidence


def test_minesweeper_admits_when_it_cannot_count(monkeypatch):
    monkeypatch.setattr(minesweeper_review, "NODES", 1)
    (note,) = game.review("minesweeper", ["open 0 0"], position=EVEN_CHANCE)
    assert not note.is_exact
    assert "roughly 50%" in str(note.text)


@pytest.mark.parametrize(("link", "first"), [({"seed": 4}, "open 8 8"), ({}, "open 0 3")])
def test_minesweeper_played_in_the_page_reviews_as_the_same_game(link, first):
    host = HeadlessHost("minesweeper", link)
    host.play(first)
    while host.match.thinker:
        host.run()
    while not host.match.outcome:
        host.play(host.match.state.moves()[0])
    history = host.match.history
    notes = [note for note in host.match.game.reviewer().review(history.states, history.moves) if note]
    host.tell("transcribe")
    assert game.review("minesweeper", host.last("transcribed")["text"]) == notes
    assert game.review("minesweeper", history.moves, **(link or {"seed": 1, "first": "0,3"})) == notes
    assert notes[game.turning_point(notes)].loss > 0


def test_a_minesweeper_seed_fixes_the_first_cell_as_in_a_link():
    with pytest.raises(IllegalMove, match=r"Move 1, “open 0 0”.*open 8 8"):
        game.review("minesweeper", ["open 0 0"], seed=4)


def test_battleships_map_is_the_gunners_and_blind_to_the_hidden_fleet():
    start = game.start("battleship", seed=1)
    moves = random_moves(start, 1, 90)
    states, notes = states_of(start, moves), game.review("battleship", moves, seed=1)
    for note, before in zip(notes, states, strict=False):
        chart, shot = before.enemy_chart, Cell.named(note.move, 10)
        assert list(note.odds) == chart.targets
        decks = {cell for ship in before.fields[1 - note.side].fleet for cell in ship.cells}
        assert all(0 < note.odds[cell] <= 1 for cell in decks.intersection(note.odds))
        corners = {wound.moved(Cell(x, y)) for wound in chart.wounds for x in (-1, 1) for y in (-1, 1)}
        assert not any(note.odds.get(cell) for cell in corners)
        assert note.odds[shot] or note.mark in ("mistake", "blunder")
        if not chart.wounds:
            assert note.odds[shot] == pytest.approx(finish(Admiral(chart).chance_of_hit(shot)))
    assert game.review("battleship", ["a1"], seed=2)[0].odds == notes[0].odds
    hits = [
        len(field.shots & {cell for ship in field.fleet for cell in ship.cells})
        for field in states[-1].fields
    ]
    assert notes[-1].lead == hits[1] - hits[0]


def test_battleships_hints_are_never_blamed():
    state, moves = game.start("battleship", seed=2, extra_shot=True), []
    while not state.outcome:
        moves.append(game.best_move(state, seed=len(moves)))
        state = state.play(moves[-1])
    assert {note.mark for note in game.review("battleship", moves, seed=2, extra_shot=True)} == {"best"}
