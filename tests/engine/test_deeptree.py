import pytest

from game.engine.model import Dice, Effort, finish
from game.engine.model.deeptree import DeepTree
from game.engine.model.gametree import WIN, GameTree


class Sums(GameTree):
    """Each side adds to its own sum, so that many lines meet. Chance decides all else about a position."""

    limit = None

    def luck(self, node, sides):
        return Dice.seeded(node[0] * 1000 + node[1] + sides * 10**6).below(sides)

    def moves(self, node):
        return (1, 2, 3, 4, 5)[: 5 if self.luck(node, 6) else 1]

    def play(self, node, move):
        return node[1], node[0] + move

    def verdict(self, node):
        if self.limit:
            return 0 if sum(node) >= self.limit else None
        return {0: WIN, 1: -WIN}.get(self.luck(node, 60))

    def is_quiet(self, node):
        return self.luck(node, 9) > 0

    def evaluate(self, node):
        return self.luck(node, 41) - 20


class DeepSums(DeepTree, Sums):
    def key(self, node):
        return node


def effort():
    return Effort("hard", Dice.seeded(0), needs_score=True)


@pytest.mark.parametrize("whim", [0, 10])
def test_it_finds_the_plain_searchs_scores_from_fewer_nodes(whim):
    saved = spent = 0
    for start in range(0, 240, 30):
        plain, deep = Sums(effort(), 10**6), DeepSums(effort(), 10**6)
        expected, found = (finish(tree.analyse((start, 0), depth=7, whim=whim)) for tree in (plain, deep))
        assert found == expected
        spent += 10**6 - plain.budget.nodes
        saved += deep.budget.nodes - plain.budget.nodes
    assert saved > spent / 3


def test_a_draw_is_exact_only_when_every_line_has_ended():
    def analysed(depth):
        tree = DeepSums(effort(), 10**6)
        tree.limit = 20
        return finish(tree.analyse((1, 0), depth=depth))

    assert not analysed(3).is_exact
    assert (analysed(30).score, analysed(30).is_exact) == (0, True)


def test_it_works_in_slices_and_keeps_to_the_budget():
    tree = DeepSums(effort(), 500)
    tree.limit = 10**6
    assert len(list(tree.analyse((1, 0)))) > 20
    assert -50 < tree.budget.nodes <= 0
