import pytest

import game
from game.engine.model import BadPosition, Dice, Effort, IllegalMove, MalformedMove, Outcome, finish
from game.engine.model.gametree import WIN
from game.giveaway import ai


def at(position):
    return game.start("giveaway", position=position)


def count_lines(state, depth):
    return sum(count_lines(state.play(move), depth - 1) for move in state.moves()) if depth else 1


def test_the_opening():
    start = game.start("giveaway")
    assert start.position == "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8"
    assert [count_lines(start, depth) for depth in (1, 2, 3, 4)] == [7, 49, 302, 1469]


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        pytest.param("W:Wd4:Bh8", "d4-c5 d4-e5", id="white steps up"),
        pytest.param("B:Wa1:Bd4", "d4-c3 d4-e3", id="black steps down"),
        pytest.param("W:Wa1,d4:Bc3,h8", "d4:b2", id="a backward capture is compulsory"),
        pytest.param("W:Wc3:Bb4,d4,f6", "c3:a5 c3:e5:g7", id="any chain, but to its end"),
        pytest.param("W:Wb6:Bc7,e7,h4", "b6:d8:f6", id="on through the far row"),
        pytest.param("W:We1:Bd2,d4,f2,f4", "e1:c3:e5:g3:e1 e1:g3:e5:c3:e1", id="a ring, either way"),
        pytest.param("W:Wc3:Bd4,e5", "c3-b4", id="no jump over two"),
    ],
)
def test_legal_moves(position, moves):
    assert sorted(at(position).moves()) == moves.split()


@pytest.mark.parametrize(
    ("position", "move", "after", "outcome"),
    [
        ("W:Wa1,a7:Bh4", "a7-b8", "B:Wa1:Bh4", None),
        ("W:Wb6:Bc7,e7,h4", "b6:d8:f6", "B:Wf6:Bh4", None),
        ("W:We1:Bd2,d4,f2,f4,h8", "e1:c3:e5:g3:e1", "B:We1:Bh8", None),
        ("W:Wa7:Bh4", "a7-b8", "B:W:Bh4", Outcome(0, "no_men")),
        ("B:Wh4:Bb2", "b2-a1", "W:Wh4:B", Outcome(1, "no_men")),
        ("W:Wc3:Bd4", "c3-e5", "B:We5:B", Outcome(1, "no_men")),
        ("W:Wb6:Bc7", "b6:d8", "B:W:B", Outcome(None, "both_gone")),
        ("B:Wa1:Bb2,c3,h8", "h8-g7", "W:Wa1:Bb2,c3,g7", Outcome(0, "blocked")),
    ],
)
def test_a_move_and_its_outcome(position, move, after, outcome):
    state = at(position).play(move)
    assert (state.position, state.outcome) == (after, outcome)
    assert at(after) == state


def test_two_chains_with_the_same_ends_are_different_moves():
    state = at("W:We1:Bd2,d4,f2,f4,f6").play
    assert state("e1:c3:e5:g7").position == "B:Wg7:Bf2,f4"
    assert state("e1:g3:e5:g7").position == "B:Wg7:Bd2,d4"


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("W:Wc3:Bh8", "h8-g7", "no man on h8"),
        ("W:Wc3:Bh8", "c3-b2", "diagonally forward"),
        ("W:Wc3,d4:Bh8", "c3-d4", "already a man on d4"),
        ("W:Wc3,g1:Bd4", "g1-h2", "compulsory: c3:e5"),
        ("W:Wc3:Bd4,f6", "c3:e5", "go on capturing from e5"),
    ],
)
def test_an_illegal_move_says_why(position, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        at(position).play(move)


@pytest.mark.parametrize("move", ["", "c3", "c3-", "c3-i4", "c3=d4", "c3" + ":d4" * 99])
def test_a_malformed_move_is_told_from_an_illegal_one(move):
    with pytest.raises(MalformedMove, match="Write a step as c3-d4"):
        game.start("giveaway").play(move)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "Write a position"),
        ("W:Wa9:Bd4", "Write a position"),
        ("W:Wa2:Bd4", "a2 is light"),
        ("W:Wb8:Bd4", "b8 is on its far row"),
        ("W:Wd4:Bd4", "two men on d4"),
        ("W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2,h4:Bh8", "at most 12"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(BadPosition, match=cause):
        at(position)


@pytest.mark.parametrize("seed", range(30))
def test_the_bitboards_agree_with_the_rules_through_a_random_game(seed):
    dice, state = Dice.seeded(seed), game.start("giveaway")
    tree, node = ai.Lookahead(Effort("hard", dice)), ai.node_of(state)
    while state.outcome is None:
        assert tree.verdict(node) is None
        assert sorted(tree.moves(node)) == sorted(ai.change_of(move, state.turn) for move in state.choices)
        move = dice.pick(state.choices)
        node, state = tree.play(node, ai.change_of(move, state.turn)), state.play(move.name)
        assert node == ai.node_of(state)
        assert at(state.position) == state
    assert tree.verdict(node) == {None: 0, state.turn: WIN}.get(state.outcome.winner, -WIN)


def can_win(state, side):
    if state.outcome:
        return state.outcome.winner == side
    return (any if state.turn == side else all)(can_win(state.play(move), side) for move in state.moves())


@pytest.mark.parametrize("position", ["B:Wd2,g5:Bc7,g7", "B:Wd4,e5:Bb2,g7", "W:We3,g1,h2:Bc3"])
def test_hard_finds_the_win_in_an_ending(position):
    state = at(position)
    winning = [move for move in state.moves() if can_win(state.play(move), state.turn)]
    assert 0 < len(winning) < len(state.moves())
    assert game.best_move(state, "hard") in winning


def test_the_hard_levels_search_finds_the_plain_ones_scores_through_a_random_game():
    dice, state = Dice.seeded(1), game.start("giveaway")
    while state.outcome is None:
        trees = (tree(Effort("hard", dice), 10**6) for tree in (ai.Lookahead, ai.DeepLookahead))
        plain, deep = (finish(tree.analyse(ai.node_of(state), depth=4)) for tree in trees)
        assert (deep.score, deep.is_exact) == (plain.score, plain.is_exact)
        state = state.play(dice.pick(state.moves()))


def test_medium_beats_easy():
    wins = 0
    for seed in range(10):
        state, side = game.start("giveaway"), seed % 2
        while state.outcome is None:
            state = state.play(game.best_move(state, "medium" if state.turn == side else "easy", seed))
        wins += state.outcome.winner == side
    assert wins >= 8


def test_openings_vary_and_a_seed_repeats():
    start = game.start("giveaway")
    firsts = [game.best_move(start, "medium", seed) for seed in range(12)]
    assert len(set(firsts)) >= 3
    assert firsts == [game.best_move(start, "medium", seed) for seed in range(12)]
