"""`Board.gifts`, and a headline that names them."""

import game
from game.workshop.checking import expect, open_game

TWO_GIFTS = "W:Wa1,c3,g3:Bb6,c5,g5,h6"
MUST_CAPTURE = "W:Wa1,c3:Bd4,f6,g7"


def expect_gifts(position, moves):
    board = game.start("giveaway", position=position)
    expect(sorted(board.gifts), moves, "board.gifts", board=board)


def check_finds_the_gifts():
    expect_gifts(TWO_GIFTS, ["c3-b4", "c3-d4", "g3-f4"])
    expect_gifts("B:Wc3:Bc5,h8", ["c5-b4", "c5-d4"])


def check_there_may_be_none():
    expect_gifts(None, [])
    expect_gifts("W:Wb2:B", [])


def check_a_capture_can_be_a_gift():
    expect_gifts(MUST_CAPTURE, ["c3:e5"])
    expect_gifts("W:Wc3:Bd4,h8", [])


def check_the_headline_names_them():
    opened = open_game(position=TWO_GIFTS)
    words = opened.headline()
    for move in ("c3-b4", "c3-d4", "g3-f4"):
        expect(move in words, True, f'"{move}" in headline  # {words}', board=opened)


def check_other_headlines_stay():
    opened = open_game()
    expect(opened.match.view.speech.headline(), None, "speech.headline()", board=opened)
    opened.seat(game.start("giveaway", position=MUST_CAPTURE))
    words = opened.match.view.speech.headline()
    expect(words and words.key, "giveaway.you_capture", "speech.headline().key", board=opened)
