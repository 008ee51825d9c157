"""`best_combination`, and a hint that shows it."""

import game
from game.engine.model import Dice, Effort, finish
from game.giveaway import GAME
from game.workshop.checking import expect, expect_text

THREE_IN_A_ROW = "W:Wf2,f4,h2:Bd4"


def expect_best(position, moves, men):
    from game.giveaway.combinations import best_combination

    board = game.start("giveaway", position=position)
    found = best_combination(board)
    expect(list(found.moves), moves, "best_combination(board).moves", board=board)
    expect(found.men, men, "best_combination(board).men", board=board)


def hint_for(board):
    return finish(GAME.hint(board, Effort("easy", Dice.seeded(1))))


def check_finds_one_sacrifice():
    expect_best("W:Wa3:Ba5", ["a3-b4"], 1)
    expect_best("B:Wh4:Bh6", ["h6-g5"], 1)


def check_the_reply_must_be_one_capture():
    expect_best(None, [], 0)
    expect_best("W:Wb4:Bb6,d6,f4", [], 0)
    expect_best("W:Wa1:Bh8", [], 0)


def check_follows_a_series():
    expect_best(THREE_IN_A_ROW, ["f2-e3", "h2-g3", "f4-g5"], 3)


def check_counts_men_not_moves():
    expect_best("W:Wb6,c3:Be3", ["c3-d4"], 2)
    expect_best("W:Wa1,b2,c5,d2,e1,f4,g1:Bc7,f6,f8,h6,h8", ["c5-d6", "e1-f2"], 4)


def check_the_hint_shows_it():
    board = game.start("giveaway", position=THREE_IN_A_ROW)
    hint = hint_for(board)
    expect(hint.move, "f2-e3", "hint.move", board=board)
    expect_text(hint.text.key)
    for move in ("f2-e3", "h2-g3", "f4-g5"):
        expect(move in str(hint.text), True, f'"{move}" in hint.text  # {hint.text}', board=board)


def check_the_usual_hint_remains():
    board = game.start("giveaway", position="W:Wa1:Bh8")
    hint = hint_for(board)
    expect((hint.move, hint.text.key), ("a1-b2", "common.hint"), "hint.move, hint.text.key", board=board)
