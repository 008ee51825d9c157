"""What every review shares: `game.review`, the marks, the turning point, and a game with no reviewer."""

import subprocess
import sys
from dataclasses import dataclass
from itertools import product

import pytest

import game
from game import catalog
from game.engine.model import (
    BadOption,
    DuelGame,
    IllegalMove,
    MalformedMove,
    Outcome,
    Scored,
    State,
    TurnGame,
    instantly,
)
from game.engine.model.gametree import StateTree
from game.engine.model.review import Comparison, Note, Scale, ScoringReviewer, in_points, percent
from game.engine.model.transcript import MOST_MOVES, played_out

REVIEWED = ("fifteen", "reversi", "gomoku", "giveaway", "minesweeper", "battleship")
BLACK_MUST_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"]


def states_and_moves(game_id, count):
    states, moves = [game.start(game_id, seed=3, **({"size": 3} if game_id == "fifteen" else {}))], []
    while len(moves) < count:
        level = "easy" if len(moves) % 2 else "medium"
        moves.append(game.best_move(states[-1], level=level, seed=len(moves)))
        states.append(states[-1].play(moves[-1]))
    return states, moves


@pytest.mark.parametrize("game_id", REVIEWED)
def test_notes_come_one_by_one_and_depend_on_the_game_alone(game_id):
    states, moves = states_and_moves(game_id, 6)
    steps = list(catalog.load(game_id).reviewer().review(states, moves))
    notes = [step for step in steps if step]
    assert steps.count(None) >= len(notes)
    assert notes == game.review(game_id, moves, position=states[0].position)
    assert [(note.move, note.side) for note in notes] == [
        (move, state.turn) for move, state in zip(moves, states, strict=False)
    ]
    for note, state in zip(notes, states, strict=False):
        assert note.best in state.moves()
        assert note.loss >= 0
        assert (note.loss == 0) == (note.best == note.move) == (note.mark == "best")
        assert "why." not in str(note.text)
    assert game.review(game_id, []) == []


@pytest.mark.parametrize("game_id", ["jigsaw", "tetris"])
def test_some_games_have_no_review(game_id):
    with pytest.raises(BadOption, match=f"“{game_id}” has no review"):
        game.review(game_id, [])


def test_play_loads_no_reviewer_and_a_review_no_pygame():
    program = f"""
import sys, game
for name in {REVIEWED}:
    game.start(name)
assert not [module for module in sys.modules if "review" in module]
for name in {REVIEWED}:
    game.review(name, [])
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_moves_are_taken_as_people_write_them():
    notes = game.review("reversi", ["f5", "d6"])
    for moves in ("F5D6", "1. f5 d6", (" F5", "1... ｄ６!"), iter(["f5", "d6"])):
        assert game.review("reversi", moves) == notes


def test_a_pass_that_is_left_out_gets_its_note():
    notes = game.review("reversi", [*BLACK_MUST_PASS, "e3"])
    assert [note.move for note in notes] == [*BLACK_MUST_PASS, "pass", "e3"]
    assert (notes[-2].loss, notes[-2].mark, notes[-2].is_exact) == (0, "best", True)


def test_a_texts_tags_tell_the_deal():
    moves = game.start("fifteen", seed=5, size=3).moves()[:1]
    assert game.review("fifteen", f'[Seed "5"]\n[Size "3"]\n{moves[0]}') == game.review(
        "fifteen", moves, seed=5, size=3
    )
    assert game.review("fifteen", '[Position "1 2 3 4 5 6 7 0 8"] 8')[0].lead == 100


@pytest.mark.parametrize(
    ("moves", "options", "kind", "words"),
    [
        (["f5", "a1"], {}, IllegalMove, "Move 2, “a1”"),
        ("f5 d6 z9", {}, MalformedMove, "Move 3, “z9”"),
        (["f5", 7], {}, MalformedMove, "Move 2, “7”"),
        (None, {}, MalformedMove, "“None” is not a move"),
        (["f5"] * (MOST_MOVES + 1), {}, MalformedMove, f"at most {MOST_MOVES} moves"),
        (["f5"], {"size": 6}, BadOption, "no option “size”"),
        (["f5"], {"seed": -1}, BadOption, "“seed”"),
    ],
)
def test_a_refusal_names_its_cause(moves, options, kind, words):
    with pytest.raises(kind, match=words):
        game.review("reversi", moves, **options)


@dataclass(frozen=True)
class Heap(State):
    """Take one, two or three; whoever takes the last wins. A multiple of four is lost for the mover."""

    left: int
    mover: int = 0

    @property
    def turn(self):
        return self.mover

    @property
    def outcome(self):
        return None if self.left else Outcome(1 - self.mover, "last")

    @property
    def position(self):
        return f"{self.left} {self.mover}"

    def _legal_moves(self):
        return [str(taken) for taken in (1, 2, 3) if taken <= self.left]

    def _after(self, move):
        return Heap(self.left - int(move), 1 - self.mover)


class Nim(DuelGame):
    id = "nim"
    sides = ("first", "second")
    deal = read_position = None

    def analyse(self, state, effort):
        return StateTree(effort).analyse(state)


def notes_of(reviewer, start, moves):
    return [note for note in reviewer.review(*played_out(Nim(), start, moves)) if note]


def test_a_game_with_scores_gets_a_review_with_no_more_code():
    for left, taken in product(range(3, 11), (1, 2, 3)):
        (note,) = notes_of(Nim().reviewer(), Heap(left), [str(taken)])
        throws_away_a_win = left % 4 not in (0, taken)
        assert (note.mark == "blunder") == throws_away_a_win
        assert (note.lead > 0) == (left % 4 == taken)
        assert note.is_exact
        assert not throws_away_a_win or note.best == str(left % 4)
    assert game.turning_point(notes_of(Nim().reviewer(), Heap(9), ["1", "1", "2", "1", "1", "3"])) == 2


def test_a_game_with_no_scores_has_no_review():
    class Unscored(Nim):
        analyse = TurnGame.analyse

    assert Unscored().reviewer() is None


@pytest.mark.parametrize("game_id", REVIEWED)
def test_a_game_finds_its_own_reviewer(game_id):
    assert type(catalog.load(game_id).reviewer()).__module__ == f"game.{game_id}.review"


def test_a_rewritten_computer_player_costs_only_the_review(monkeypatch):
    declared = catalog.load("giveaway")
    monkeypatch.delitem(sys.modules, "game.giveaway.review", raising=False)
    monkeypatch.delattr("game.giveaway.ai.node_of")
    assert declared.reviewer() is None


class Told(ScoringReviewer):
    """Is told each move's score and the best one's."""

    scale = Scale("points", mistake=10, blunder=30, span=(-50, 50))

    def __init__(self, *scores):
        self.scores = iter(scores)

    def compare(self, before, move, after):
        played, best = next(self.scores)
        return instantly(Comparison(Scored(move, played), Scored("3", best)))


@pytest.mark.parametrize(
    ("played", "best", "mark"),
    [
        (5, 5, "best"),
        (-4, 5, "good"),
        (-5, 5, "mistake"),
        (-25, 5, "blunder"),
        (60, 200, "good"),
        (-200, -45, "good"),
        (35, 200, "mistake"),
        (990, 999, "good"),
        (-998, -980, "good"),
        (-998, -45, "blunder"),
        (-998, -80, "good"),
        (80, 990, "mistake"),
        (20, 990, "blunder"),
    ],
)
def test_a_loss_counts_only_while_the_game_is_open(played, best, mark):
    (note,) = notes_of(Told((played, best)), Heap(20), ["1"])
    assert (note.loss, note.mark) == (best - played, mark)


def test_a_side_that_was_seen_to_be_lost_is_not_blamed_when_the_next_search_misses_it():
    _, reply = notes_of(Told((990, 990), (-997, 20)), Heap(20), ["1", "1"])
    assert (reply.loss, reply.mark, reply.lead) == (6, "good", 997)


@pytest.mark.parametrize(
    ("leads", "harms", "expected"),
    [
        ([0, 1, 2, 3], [0, 0.5, 0, 0.9], None),
        ([-9, 20, 21, 25], [5, 2, 0, 1], 1),
        ([0, 20, -1, 5, 5, 6], [0, 9, 9, 2, 0, 1], 3),
        ([-9, 9, -1, -1, 2, 2], [0, 4, 0, 0, 0, 0], 1),
        ([-9, 0], [2, 1], 0),
        ([], [], None),
    ],
)
def test_the_turning_point_is_the_losers_worst_move_since_it_stood_level(leads, harms, expected):
    notes = [
        Note("a", "b", 1, "good", side=index % 2, lead=lead, harm=harm)
        for index, (lead, harm) in enumerate(zip(leads, harms, strict=True))
    ]
    assert game.turning_point(notes) == expected


def test_figures_keep_an_estimate_apart_from_a_certainty():
    assert [percent(chance) for chance in (0, 1e-9, 0.256, 0.9999, 1)] == [0, 1, 26, 99, 100]
    assert [in_points(score) for score in (-999_997, -40_000, 7, 999_999)] == [-997, -500, 7, 999]
