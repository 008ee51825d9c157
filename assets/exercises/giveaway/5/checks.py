"""`King`, who moves and captures at any distance."""

import game
from game.engine.model import Cell
from game.giveaway import pieces
from game.workshop.checking import expect, expect_in, expect_not, open_game, slow


def start(position):
    return game.start("giveaway", position=position)


def expect_moves(position, moves):
    board = start(position)
    expect(sorted(board.moves()), sorted(moves.split()), "board.moves()", board=board)


def expect_after(position, move, wanted):
    board = start(position)
    expect(board.play(move).position, wanted, f'board.play("{move}").position', board=board)


def check_a_man_is_crowned():
    expect(issubclass(pieces.King, pieces.Man), True, "issubclass(King, Man)")
    board = start("W:Wa7:Bh2").play("a7-b8").play("h2-g1")
    for name in ("b8", "g1"):
        expect(
            type(board.man_at(Cell.named(name, 8))), pieces.King, f"type(board.man_at({name}))", board=board
        )
    expect(board.position, "W:WKb8:BKg1", "board.position", board=board)
    expect_after("W:Wb6:Bc7,e7,h8", "b6:d8:f6", "B:Wf6:Bh8")


def check_a_king_moves_far():
    expect_moves("W:WKc3,e5:Ba7", "c3-a1 c3-b2 c3-d4 c3-b4 c3-a5 c3-d2 c3-e1 e5-d6 e5-f6")
    expect_after("W:WKb8:Bh8", "b8-g3", "B:WKg3:Bh8")


def check_a_king_captures_from_afar():
    expect_moves("W:WKa1:Be5", "a1:f6")
    expect_moves("W:WKa1:Bd4,e5", "a1-b2 a1-c3")
    expect_moves("W:Wa1:Bd4", "a1-b2")
    expect_after("B:Wa1,e5:BKh8", "h8:d4", "W:Wa1:BKd4")
    expect_after("W:Wc3:BKd4,h8", "c3:e5", "B:We5:Bh8")


def check_a_king_goes_on_capturing():
    expect_moves("W:WKa1:Bc3,f2", "a1:d4:g1")
    expect_moves("W:WKc3:Bb2,e5", "c3:a1 c3:f6")


def check_a_king_looks_different():
    opened = open_game(position="W:Wa3,Kc3:Bb6,Kd6")
    for man, king in (("a3", "c3"), ("b6", "d6")):
        plain, crowned = (opened.pixels_of(Cell.named(name, 8)) for name in (man, king))
        expect_not(crowned, plain, f"pixels({king}) != pixels({man})", board=opened)
    opened.play("c3-e1")
    opened.screenshot()


@slow
def check_the_computer_plays_with_kings():
    for position, levels in (("W:WKa1:Be5,h6", ("easy", "medium", "hard")), ("B:Wa3:BKg1", ("easy",))):
        board = start(position)
        for level in levels:
            expect_in(
                game.best_move(board, level), board.moves(), f'game.best_move(board, "{level}")', board=board
            )
