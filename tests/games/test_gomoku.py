import pytest

import game
from game.engine.model import BadPosition, Budget, Dice, Effort, IllegalMove, MalformedMove, Outcome, finish
from game.gomoku import GAME, ai
from game.gomoku.ai.threats import Fours, Threats
from game.gomoku.ai.windows import Chances, Ranker, Survey, members
from game.gomoku.rules import CELLS


def position(crosses, noughts, mover=None):
    letters = dict.fromkeys(crosses.split(), "X") | dict.fromkeys(noughts.split(), "O")
    mover = mover or "XO"[len(letters) % 2]
    return "".join(letters.get(cell.name, "-") for cell in CELLS) + " " + mover


def board(crosses, noughts):
    return game.start("gomoku", position=position(crosses, noughts))


def drawn(picture):
    """A board from a picture of its corner, with a1 at the top left."""
    letters = "".join(row.replace(".", "-").ljust(13, "-") for row in picture.split()).ljust(169, "-")
    return game.start("gomoku", position=f"{letters} {'XO'[letters.count('X') - letters.count('O')]}")


def win_by_fours(state):
    fours = Fours(Budget(Effort("hard", Dice.seeded(0)), 10_000))
    return finish(fours.shortest_line(finish(ai.survey_of(state))))


def win_by_threats(state, nodes=10_000):
    threats = Threats(Budget(Effort("hard", Dice.seeded(0)), nodes))
    cell = finish(threats.first_threat(finish(ai.survey_of(state))))
    return None if cell is None else CELLS[cell].name


def test_crosses_begin_and_a_move_leaves_the_old_board_alone():
    start = game.start("gomoku")
    after = start.play("G7")
    assert (start.turn, len(start.moves())) == (0, 169)
    assert (after.turn, after.position) == (1, position("g7", ""))
    assert "g7" not in after.moves()


@pytest.mark.parametrize(
    "line",
    ["i13 j13 k13 l13 m13", "a1 a2 a3 a4 a5", "i9 j10 k11 l12 m13", "e1 d2 c3 b4 a5", "a1 b1 c1 d1 e1 f1"],
)
def test_five_or_more_in_a_line_win(line):
    cells = line.split()
    last = cells.pop(2)
    won = board(" ".join(cells), " ".join(f"g{2 * row + 3}" for row in range(len(cells)))).play(last)
    assert won.outcome == Outcome(0, "five")
    assert [[mark.cell.name for mark in chain.marks] for chain in won.winning_chains] == [line.split()]
    assert won.moves() == []
    assert game.start("gomoku", position=won.position) == won


def test_noughts_can_win():
    assert board("a1 c1 e1 g1 i1", "a3 b3 c3 d3").play("e3").outcome == Outcome(1, "five")


@pytest.mark.parametrize(("crosses", "move"), [("k4 l4 m4 a5", "b5"), ("a1 b1 c1 d1", "f1")])
def test_a_line_neither_wraps_nor_jumps(crosses, move):
    assert board(crosses, "a9 c9 e9 g9").play(move).outcome is None


def test_a_full_board_draws():
    letters = "".join("XO"[(cell.column // 2 + cell.row) % 2] for cell in CELLS)
    nearly = game.start("gomoku", position=f"--O-{letters[4:]} X")
    for level in ("easy", "medium", "hard"):
        nearly = nearly.play(game.best_move(nearly, level))
    assert nearly.outcome == Outcome(None, "full")


def test_a_refused_move_says_why():
    state = board("g7", "")
    with pytest.raises(IllegalMove, match="g7 is already marked"):
        state.play("g7")
    for move in ("n1", "a14", "a0", "", "7g"):
        with pytest.raises(MalformedMove, match="not a cell"):
            state.play(move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "169 cells.* has 0"),
        ("-" * 168 + " X", "has 168"),
        ("-" * 168 + "? X", "sign “\\?”"),
        (position("a1", "", "X"), "take turns"),
        (position("", "a1", "O"), "take turns"),
        (position("a1 b1 c1 d1 e1", "a3 c3 e3 g3 i3"), "went on"),
        (position("a1 b1 c1 d1 e1 m9", "a3 b3 c3 d3 e3"), "went on"),
        (position("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1", "a3 c3 e3 g3 i3 a5 c5 e5 g5"), "went on"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadPosition, match=cause):
        game.start("gomoku", position=text)


def test_a_typed_name_replaces_the_side_name():
    options = GAME.read_options({"opponent": "human", "noughts_name": " Аня "})
    assert list(map(str, GAME.side_names(options))) == ["Crosses", "Аня"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_wins_before_it_blocks(level):
    assert game.best_move(board("b2 c2 d2 e2 m13", "a2 a8 b8 c8 d8"), level) == "f2"
    assert game.best_move(board("a2 h8 i8 k1", "b2 c2 d2 e2"), level) == "f2"


def test_medium_stops_an_open_three_and_easy_often_does_not():
    state = board("f7 g7 h7", "g8 a1")
    assert {game.best_move(state, "medium", seed) for seed in range(10)} <= {"e7", "i7"}
    assert not {game.best_move(state, "easy", seed) for seed in range(10)} <= {"e7", "i7"}


LADDER = """
    OXXX........O
    ....X........
    ....X........
    .............
    ......XXO....
    .............
    .............
    .............
    .............
    .............
    .............
    .............
    O...O...O...O
"""


def test_hard_wins_by_a_series_of_fours():
    state = drawn(LADDER)
    assert len(win_by_fours(state)) == 5
    for _ in range(6):
        state = state.play(game.best_move(state, "hard"))
        state = state if state.outcome else state.play(game.best_move(state, "medium"))
    assert state.outcome == Outcome(0, "five")


def test_hard_spoils_a_series_of_fours():
    state = drawn(LADDER.replace("O...O...O...O", "O...O...O...."))
    assert win_by_fours(state.play("m13"))
    assert not win_by_fours(state.play(game.best_move(state, "hard")))


def test_a_series_of_fours_fails_when_a_block_makes_a_four():
    assert win_by_fours(board("b3 c3 d3 e4 e5", "a3 g3 h3 a13 m13"))
    assert not win_by_fours(board("b3 c3 d3 e4 e5", "a3 g3 h3 i3 m13"))


def test_openings_vary_and_a_seed_repeats():
    start = game.start("gomoku")
    assert len({game.best_move(start, "hard", seed) for seed in range(20)}) > 4
    replies = [game.best_move(start.play("g7"), "medium", seed) for seed in range(20)]
    assert len(set(replies)) > 4
    assert replies == [game.best_move(start.play("g7"), "medium", seed) for seed in range(20)]


@pytest.mark.parametrize("seed", range(4))
def test_medium_beats_easy_and_the_survey_agrees_with_the_rules(seed):
    state, side = game.start("gomoku"), seed % 2
    while state.outcome is None:
        assert game.start("gomoku", position=state.position) == state
        survey = finish(ai.survey_of(state))
        before = state
        state = state.play(game.best_move(state, "medium" if state.turn == side else "easy", seed))
        assert bool(survey.mine.fours) == bool(state.outcome)
    winning = {move for move in before.moves() if before.play(move).outcome}
    assert {CELLS[cell].name for cell in ai.members(survey.gaps(survey.mine.fours))} == winning
    assert state.outcome.winner == side


def test_the_shortcuts_agree_with_the_plain_ways_through_a_game():
    dice, ranker, survey = Dice.seeded(1), Ranker(), Survey(Chances(), Chances())
    while not survey.mine.fours and not survey.theirs.fours:
        for side in (survey, survey.passed()):
            assert ranker.likeliest(side, side.empty) == ai.likeliest(side, side.empty)
        cell, reply = dice.shuffled(ai.likeliest(survey, survey.empty)[:20])[:2]
        assert survey.after_both(cell, reply) == survey.after(cell).after(reply)
        survey = survey.after(cell)
    assert len(members(survey.mine.marks)) > 4


TWO_OPEN_TWOS = "e7 f7 g8 g9"


def test_two_threes_at_once_win_unless_the_defender_is_faster():
    calm = board(TWO_OPEN_TWOS, "a1 m1 a13 m13")
    assert not win_by_fours(calm)
    assert win_by_threats(calm)
    assert win_by_threats(board(TWO_OPEN_TWOS, "c2 d2 e2 m13")) is None
    assert win_by_threats(board("e7 f7", "a1 m13")) is None
    assert win_by_threats(calm, nodes=1) is None


@pytest.mark.parametrize("seed", range(3))
def test_a_win_by_threats_holds_against_the_hard_level(seed):
    state = board("e8 f9 g9 f7 f11", "g8 g10 h9 i8 f8")
    assert not win_by_fours(state)
    assert win_by_threats(state)
    while not state.outcome:
        state = state.play(game.best_move(state, seed=seed))
    assert state.outcome.winner == 0


def test_the_hard_level_stops_an_attack_by_threes_before_it_begins():
    state = board(TWO_OPEN_TWOS, "a1 h7 g10")
    assert win_by_threats(state.play("m13"))
    assert win_by_threats(state.play(game.best_move(state))) is None
