import pytest

import game
from game.engine.model import Dice, Effort, finish
from game.fifteen import GAME, ai


@pytest.fixture(autouse=True)
def no_plans(monkeypatch):
    monkeypatch.setattr(GAME, "guide", ai.Guide())


def follow_hints(board):
    seen = set()
    while board.outcome is None:
        assert board not in seen, "the hints go round in circles"
        seen.add(board)
        board = board.play(game.best_move(board))
    return board.outcome.reason, len(seen)


def slices(board):
    return sum(1 for _ in GAME.search(board, Effort("hard", Dice.seeded(0))))


@pytest.mark.parametrize("size", [3, 4, 5])
def test_hints_solve_a_solvable_deal(size):
    assert follow_hints(game.start("fifteen", seed=size, size=size))[0] == "solved"


@pytest.mark.parametrize("size", [3, 4, 5])
def test_hints_lead_an_unsolvable_deal_to_the_swapped_ending(size):
    deals = (game.start("fifteen", seed=seed, size=size, deal="any") for seed in range(50))
    assert follow_hints(next(board for board in deals if not board.is_solvable))[0] == "unlucky"


def test_a_board_near_the_end_is_solved_in_the_fewest_moves():
    board = game.start("fifteen", position="0 1 2 3 5 6 7 4 9 10 11 8 13 14 15 12")
    assert follow_hints(board) == ("solved", 6)


def test_the_hardest_small_board_is_solved_in_its_31_moves():
    assert follow_hints(game.start("fifteen", position="8 6 7 2 5 4 3 0 1")) == ("solved", 31)


def test_a_plan_comes_in_slices_and_following_it_takes_no_search():
    board = game.start("fifteen", seed=1, size=3)
    assert slices(board) > 20
    assert slices(board.play(game.best_move(board))) == 0


def test_hints_recover_when_the_player_strays():
    board, dice = game.start("fifteen", seed=2, size=3), Dice.seeded(2)
    for _ in range(6):
        hint = game.best_move(board)
        board = board.play(dice.pick([move for move in board.moves() if move != hint]))
    assert follow_hints(board)[0] == "solved"


def hints_from(board, between=lambda: None):
    tiles = []
    while board.outcome is None and len(tiles) < 100:
        tiles.append(game.best_move(board))
        board = board.play(tiles[-1])
        between()
    return tiles


def test_hints_for_other_boards_in_between_change_nothing():
    board, seeds = game.start("fifteen", seed=7, size=3), iter(range(100, 200))
    alone = hints_from(board)
    GAME.guide.planned.clear()
    assert hints_from(board, lambda: game.best_move(game.start("fifteen", seed=next(seeds), size=3))) == alone


def test_a_forgotten_plan_is_found_again_move_for_move():
    board = game.start("fifteen", seed=8, size=3)
    assert hints_from(board) == hints_from(board, GAME.guide.planned.clear)


def test_a_cancelled_search_leaves_no_half_plan():
    board = game.start("fifteen", seed=3, size=3)
    search = GAME.search(board, Effort("hard", Dice.seeded(0)))
    next(search)
    search.close()
    assert not GAME.guide.planned
    assert follow_hints(board)[0] == "solved"


def test_old_plans_are_forgotten(monkeypatch):
    monkeypatch.setattr(ai, "LONGEST_MEMORY", 5)
    first, second = (game.start("fifteen", seed=seed, size=3) for seed in (4, 5))
    game.best_move(first)
    assert follow_hints(second)[0] == "solved"
    assert bytes(first.numbers) not in GAME.guide.planned


def test_a_beam_that_dies_out_is_widened(monkeypatch):
    real, widths = ai.Planner._beam_search, []

    def failing_at_first(planner, width):
        widths.append(width)
        return (yield from real(planner, width if len(widths) > 1 else 0))

    monkeypatch.setattr(ai.Planner, "_beam_search", failing_at_first)
    board = game.start("fifteen", seed=6, size=3)
    for _, tile in finish(ai.Planner(board).plan(Effort("hard", Dice.seeded(0)))):
        board = board.play(str(tile))
    assert board.outcome.reason == "solved"
    assert widths[1] > widths[0]


@pytest.mark.parametrize(("row", "detours"), [((1, 2, 3), 0), ((2, 1, 3), 2), ((3, 2, 1), 4), ((3, 7, 0), 0)])
def test_tiles_that_must_pass_each_other_cost_two_moves(row, detours):
    top_row = ai.Line(slice(0, 3), bytes((1, 2, 3, 4, 5, 6, 7, 8, 0)))
    assert top_row.detours(bytes(row)) == detours
