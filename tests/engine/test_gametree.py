from dataclasses import dataclass

import pytest

from game.engine.model import Budget, Dice, Effort, Outcome, Scored, State, finish
from game.engine.model.gametree import WIN, GameTree, StateTree


def effort(seed=0):
    return Effort("hard", Dice.seeded(seed))


@dataclass(frozen=True)
class Heap(State):
    """Take one to three stones; whoever takes the last one wins."""

    stones: int
    side: int = 0
    three_moves_again: bool = False

    @property
    def turn(self):
        return self.side

    @property
    def outcome(self):
        return None if self.stones else Outcome(1 - self.side, "last")

    @property
    def position(self):
        return str(self.stones)

    def _legal_moves(self):
        return [str(taken) for taken in (1, 2, 3) if taken <= self.stones]

    def _after(self, move):
        left = self.stones - int(move)
        again = self.three_moves_again and move == "3" and left
        return Heap(left, self.side if again else 1 - self.side, self.three_moves_again)


class RandomTree(GameTree):
    """An endless tree whose node is the path to it."""

    def moves(self, node):
        return (1, 2, 3, 4)

    def play(self, node, move):
        return node * 10 + move

    def verdict(self, node):
        return None

    def evaluate(self, node):
        return Dice.seeded(node).below(100)

    def minimax(self, node, depth):
        if depth == 0:
            return self.evaluate(node)
        return max(-self.minimax(self.play(node, move), depth - 1) for move in self.moves(node))


@pytest.mark.parametrize("stones", [1, 2, 3, 5, 6, 7, 9, 10, 11, 13])
def test_leaves_a_multiple_of_four_stones(stones):
    assert finish(StateTree(effort()).best_move(Heap(stones))) == str(stones % 4)


def test_uses_an_extra_turn():
    assert finish(StateTree(effort()).best_move(Heap(4, three_moves_again=True))) == "3"


def test_a_solved_game_stops_the_search():
    tree = StateTree(effort(), nodes=10_000)
    finish(tree.best_move(Heap(8)))
    assert tree.budget.nodes > 9_000


@pytest.mark.parametrize("whim", [0, 10])
@pytest.mark.parametrize("root", range(1, 21))
def test_pruning_loses_no_more_than_the_whim(root, whim):
    tree = RandomTree(effort(root))
    move = finish(tree.best_move(root, depth=4, whim=whim))
    assert tree.minimax(root, 4) + tree.minimax(tree.play(root, move), 3) <= whim


@pytest.mark.parametrize("root", range(1, 11))
def test_the_score_is_the_chosen_moves_own_whatever_the_whim(root):
    tree = RandomTree(effort(root))
    found = finish(tree.analyse(root, depth=4, whim=30))
    assert (found.score, found.is_exact) == (-tree.minimax(tree.play(root, found.move), 3), False)


def test_a_decided_game_is_scored_exactly_by_its_length():
    assert finish(StateTree(effort()).analyse(Heap(5))) == Scored("1", WIN - 3, is_exact=True)
    assert finish(StateTree(effort()).analyse(Heap(4))).score == 2 - WIN


def test_a_forced_move_is_judged_only_when_a_score_is_needed():
    asked = effort()
    assert finish(StateTree(asked).analyse(Heap(1))) == Scored("1")
    asked.needs_score = True
    assert finish(StateTree(asked).analyse(Heap(1))) == Scored("1", WIN - 1, is_exact=True)


def test_a_loan_is_charged_for_what_it_used():
    budget = Budget(effort(), 100)
    with budget.lend(30) as loan:
        loan.spend(10)
    assert (loan.nodes, budget.nodes) == (20, 90)


def test_the_seed_chooses_among_equal_moves():
    def choices():
        return [finish(StateTree(effort(seed)).best_move(Heap(99), depth=2)) for seed in range(20)]

    assert choices() == choices()
    assert set(choices()) == {"1", "2", "3"}


def test_works_in_slices_and_keeps_to_the_budget():
    tree = RandomTree(effort(), nodes=500)
    assert len(list(tree.best_move(1))) == 500 // tree.nodes_per_slice
    assert tree.budget.nodes == 0


@pytest.mark.parametrize("root", range(1, 11))
def test_when_hurried_it_answers_at_once_with_the_best_of_its_finished_pass(root):
    asked = effort()
    tree = RandomTree(asked, nodes=10**9)
    search = tree.best_move(root)
    next(search)
    asked.hurry = True
    with pytest.raises(StopIteration) as end:
        next(search)
    # One slice is enough to look one move ahead, but not two.
    assert -tree.evaluate(tree.play(root, end.value.value)) == tree.minimax(root, 1)
