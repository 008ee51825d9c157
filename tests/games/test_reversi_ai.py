import pytest

import game
from game.engine.model import Cell, Dice, Effort, finish
from game.reversi import ai
from game.reversi.ai import search as ai_search
from game.reversi.ai.bitboard import BITS, bits_of, flips, legal_moves
from game.reversi.ai.patterns import PATTERNS, Judge
from game.reversi.ai.weights import WEIGHTS
from game.reversi.rules import Board

LEVELS = ("easy", "medium", "hard")


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(ai_search, "NODES", 1500)


def random_game(seed):
    boards, dice = [game.start("reversi")], Dice.seeded(seed)
    while boards[-1].outcome is None:
        boards.append(boards[-1].play(dice.pick(boards[-1].moves())))
    return boards


def sides(board):
    return bits_of(board, board.mover), bits_of(board, board.mover.opposite)


def perfect_lead(board):
    if board.outcome:
        return board.lead(board.mover)
    return max(-perfect_lead(board.play(move)) for move in board.moves())


@pytest.mark.parametrize("seed", range(5))
def test_bitboards_agree_with_the_rules(seed):
    for board in random_game(seed):
        assert legal_moves(*sides(board)) == sum(BITS[cell] for cell in board.targets(board.mover))
        for cell in BITS.keys() - board.discs.keys():
            assert flips(*sides(board), BITS[cell]) == sum(map(BITS.get, board.flips(cell, board.mover)))


@pytest.mark.parametrize("stored", WEIGHTS, ids=range(len(WEIGHTS)))
def test_the_stored_weights_fit_the_patterns(stored):
    letters = iter(stored)
    for pattern in PATTERNS:
        finish(pattern.read_weights(letters))
    assert not list(letters)


def test_a_position_scores_alike_however_the_board_is_turned():
    judge, board = finish(Judge.load(WEIGHTS[2])), random_game(1)[30]
    scores = set()
    for turn in range(8):
        scores.add(judge.score(*sides(board)))
        turned = {Cell(y, x) if turn % 2 else Cell(7 - x, y): disc for (x, y), disc in board.discs.items()}
        board = Board(turned, board.mover)
    assert len(scores) == 1
    assert scores != {0}


def test_the_judge_scores_each_choice_as_it_would_the_position_after_it():
    judge = finish(Judge.load(WEIGHTS[1]))
    for board in random_game(4)[:-1]:
        after = {BITS[cell]: sides(board.play(cell.name)) for cell in board.targets(board.mover)}
        expected = sorted((judge.score(*discs), move, *discs) for move, discs in after.items())
        assert judge.choices(*sides(board)) == expected


def test_easy_flips_the_most_discs():
    for board in random_game(2)[:40]:
        counts = {move: board.play(move).count(board.mover) for move in board.moves()}
        assert counts[game.best_move(board, "easy")] == max(counts.values())


def test_medium_fears_the_cell_beside_a_corner_only_while_the_corner_is_empty():
    boards, beside = random_game(1), Cell.named("g7", 8)
    assert ai.PositionalTree.value(boards[0], beside) < 0 < ai.PositionalTree.value(boards[-1], beside)


@pytest.mark.parametrize("seed", range(6))
def test_hard_plays_the_ending_perfectly(seed, monkeypatch):
    monkeypatch.setattr(ai_search, "NODES", 50_000)
    monkeypatch.setattr(ai_search, "NEARLY_FULL", 2 + seed % 3)
    board = next(board for board in random_game(seed) if len(board.discs) == 57)
    leads = {move: -perfect_lead(board.play(move)) for move in board.moves()}
    assert leads[game.best_move(board, "hard")] == game.analyse(board).score == max(leads.values())


def test_a_pass_and_a_forced_move_are_scored_exactly_too():
    endings = [board for seed in range(30) for board in random_game(seed)[-7:-1] if len(board.moves()) == 1]
    assert {board.must_pass for board in endings} == {True, False}
    for board in endings:
        found = game.analyse(board)
        assert (found.score, found.is_exact) == (perfect_lead(board), True)


def test_a_score_is_exact_from_twelve_empty_cells_however_small_the_budget():
    board = next(board for board in random_game(1) if len(board.discs) == 52)
    found, mover = game.analyse(board), board.mover
    while board.outcome is None:
        board = board.play(game.analyse(board).move)
    assert (found.score, found.is_exact) == (board.lead(mover), True)


def test_a_score_in_mid_game_is_an_estimate_in_discs():
    found = game.analyse(game.start("reversi"))
    assert abs(found.score) < 8
    assert not found.is_exact


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_passes_when_it_must(level):
    board = game.start("reversi")
    for move in ("d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"):
        board = board.play(move)
    assert game.best_move(board, level) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_its_move_and_other_seeds_vary_the_opening(level):
    board = game.start("reversi").play("f5")
    replies = [game.best_move(board, level, seed) for seed in range(8)]
    assert replies == [game.best_move(board, level, seed) for seed in range(8)]
    assert len(set(replies)) > 1


def slices_of_thought(board):
    game.best_move(board, "hard")  # The tables are unpacked only once.
    return len(list(ai.choose_move(board, Effort("hard", Dice.seeded(0)))))


def test_hard_plays_a_clear_move_early(monkeypatch):
    monkeypatch.setattr(ai_search, "NODES", 5000)
    board = random_game(3)[24]
    move, slices = game.best_move(board, "hard"), slices_of_thought(board)
    monkeypatch.setattr(ai_search, "LEAST_THOUGHT", 1)
    assert game.best_move(board, "hard") == move
    assert slices_of_thought(board) > 2 * slices


def test_hard_thinks_in_slices_and_answers_soon_when_hurried(monkeypatch):
    monkeypatch.setattr(ai_search, "CLEAR_LEAD", ai_search.UNREACHABLE)
    board = random_game(3)[24]
    best, slices = game.best_move(board, "hard"), slices_of_thought(board)
    assert slices > 5
    monkeypatch.setattr(ai_search, "NODES", 10**9)
    effort = Effort("hard", Dice.seeded(0))
    search = ai.choose_move(board, effort)
    for _ in range(slices):
        next(search)
    effort.hurry = True
    with pytest.raises(StopIteration) as end:
        next(search)
    assert end.value.value.move == best


@pytest.mark.parametrize("levels", [("medium", "easy"), ("medium", "hard")])
def test_the_higher_level_wins(levels):
    board = game.start("reversi")
    while board.outcome is None:
        board = board.play(game.best_move(board, levels[board.turn], seed=len(board.discs)))
    assert levels[board.outcome.winner] == max(levels, key=LEVELS.index)
