"""Games that begin with moves made: from a link or a paste, and back into either."""

import random
import re

import pytest

import game
from game import catalog
from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import Notation
from game.engine.model.transcript import MOST_MOVES, Transcript
from tests.engine.test_every_game import TURN_GAMES
from tests.engine.test_sessions import NEARLY_SOLVED, kinds, run_until, save_of, win_fifteen

SMALL = Display(200, 160)
FOR_TWO = {"opponent": "human"}
WITH_A_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "pass", "e3"]
WHOLE_REVERSI = "e6,f4,e3,f6,g5,d6,e7,f5,c5"


def opened(game_id, link=None, **more):
    return HeadlessHost(game_id, link, display=SMALL, **more)


def play_some(host, count):
    choose = random.Random(3).choice
    while len(host.match.history.moves) < count and not host.match.outcome:
        if host.match.awaits_person:
            host.play(choose(host.match.state.moves()))
        host.run(hertz=2)
    return host


def transcribed(host):
    host.tell("transcribe")
    return host.last("transcribed")


def positions(host):
    return [state.position for state in host.match.history.states]


def read(game_id, text, **start):
    return Transcript.read(text).moves(catalog.load(game_id), game.start(game_id, **start))


@pytest.mark.parametrize("game_id", TURN_GAMES)
def test_a_games_link_and_its_text_each_give_the_very_same_game(game_id):
    host = opened(game_id, {"level": "easy"} if "level" in catalog.load(game_id).read_options({}) else {})
    host.tell("new", options={}, seed=77)
    told = transcribed(play_some(host, 6))
    linked, pasted = opened(game_id, told["link"]), opened(game_id)
    pasted.tell("paste", text=told["text"])
    for other in (linked, pasted):
        assert positions(other) == positions(host)
        assert (other.match.history.made, other.match.round.counts) == (told["count"], False)
        assert positions(opened(game_id, save=save_of(other))) == positions(host)
    assert "position" not in told["link"]


@pytest.mark.parametrize(
    ("game_id", "link", "control"),
    [
        ("battleship", {"extra_shot": "1"}, "redeal"),
        ("jigsaw", {"picture": "own-500x1500-abc", "pieces": "12"}, None),
        ("fifteen", {"position": "8 1 3 4 0 2 7 6 5"}, None),
        ("giveaway", {"position": "B:Wa1,c1,g1:Bb8,h8", **FOR_TWO}, None),
    ],
)
def test_a_start_that_no_seed_gives_travels_as_a_position(game_id, link, control):
    host = opened(game_id, link)
    if control:
        host.press(control)
    told, pasted = transcribed(play_some(host, 3)), opened(game_id)
    pasted.tell("paste", text=told["text"])
    assert positions(opened(game_id, told["link"])) == positions(pasted) == positions(host)


def test_the_first_move_of_a_link_lays_the_mines_round_itself():
    field = game.start("minesweeper", seed=4, first="0,1").play("open 0 1").position
    assert opened("minesweeper", {"seed": 4, "moves": "open 0 1"}).match.state.position == field


@pytest.mark.parametrize(
    ("game_id", "link", "text"),
    [
        ("reversi", {"moves": ",".join(WITH_A_PASS)}, "D3C3B3B2F5A3A1C1E3"),
        ("gomoku", {"moves": "g7,h8,m13"}, "g7 h8 m13"),
        ("giveaway", {"moves": "c3-d4,b6-c5,d4:b6"}, "1. c3-d4 b6-c5 2. d4:b6"),
        (
            "giveaway",
            {"position": "B:Wa1:Bh8", "moves": "h8-g7,a1-b2"},
            '[FEN "B:Wa1:Bh8"]\n1... h8-g7 2. a1-b2',
        ),
        ("fifteen", {**NEARLY_SOLVED, "moves": "7,8"}, '[Position "1 2 3 4 5 6 0 7 8"]\n7 8'),
        ("battleship", {"seed": 3, "moves": "a1,j10"}, '[Seed "3"]\n[Extra_shot "false"]\na1 j10'),
    ],
)
def test_moves_are_copied_in_the_usual_notation(game_id, link, text):
    assert transcribed(opened(game_id, link))["text"] == text


@pytest.mark.parametrize(
    "text",
    [
        "D3C3B3B2F5A3A1C1E3",
        "d3C3b3B2f5A3a1C1paE3",
        "d3,c3,b3,b2,f5,a3,a1,c1,pass,e3).",
        "1. d3 c3 2. b3 b2\r\n3.f5 a3 4. a1!? c1 5. -- e3 6.",
        "> “D3-C3-B3-B2-F5-\n> A3-A1-C1-E3”",
        "\ufeffｄ３，с3、b3; b2 f5 а3 a1 c1 пас е3\u200b。",
        '["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "e3"]',
        "```\nD3C3B3B2F5A3A\n1C1E3 33-31\n```",
    ],
)
def test_reversi_moves_as_people_write_them(text):
    assert read("reversi", text) == WITH_A_PASS


@pytest.mark.parametrize(
    "text",
    [
        '[Event "A {club} \\"match\\""]\n[Result "1-0"]\n\n1. c3-d4 {[%clk 0:01] bold} b6-c5 $2 2. d4xb6 1-0',
        "1.cd4 bc5 (1... ba5 2. dc5 (2. de5)) 2.d:b6! *",
        "% exported\n1. 22-18 9-14 2. 18x9 ½-½",
        "1. с3 – d4 1... b6—c5 2. d4 × b6 0-2.",
        "c3d4,b6c5,d4:b6",
    ],
)
def test_giveaway_moves_as_books_and_programs_write_them(text):
    assert read("giveaway", text) == ["c3-d4", "b6-c5", "d4:b6"]


@pytest.mark.parametrize(
    ("game_id", "text", "moves"),
    [
        ("fifteen", "7, 5.", ["7", "5"]),
        ("fifteen", "1. 7 2. 5", ["7", "5"]),
        ("fifteen", "7.", ["7"]),
        ("gomoku", "G7H10 m-13", ["g7", "h10", "m13"]),
        ("battleship", "В1, к10", ["c1", "j10"]),
        ("minesweeper", "Open (8, 8) flag 0,0;flag 0 0", ["open 8 8", "flag 0 0", "flag 0 0"]),
        ("jigsaw", "1. drop 1 0 0\n2. Drop 2 -5 9 below.", ["drop 1 0 0", "drop 2 -5 9 below"]),
    ],
)
def test_other_games_moves_as_people_write_them(game_id, text, moves):
    assert read(game_id, text, **(NEARLY_SOLVED if game_id == "fifteen" else {"seed": 1})) == moves


@pytest.mark.parametrize(
    ("game_id", "link", "words"),
    [
        ("reversi", {"moves": "f5,d6,d6"}, "Move 3, “d6”, cannot be made. .*d6"),
        ("reversi", {"moves": "f5,oops,d6"}, "Move 2, “oops”, .* is not a cell"),
        ("reversi", {"moves": f"{WHOLE_REVERSI},a1"}, "Move 10, .* The game is over"),
        ("giveaway", {"moves": "c3-d4,b6-c5,a3-b4"}, "Move 3, .*d4:b6"),
        ("giveaway", {"moves": '[Event "a"] c3-d4 [Event "b"] c3-b4'}, "more than one game"),
        ("minesweeper", {"moves": "open 99 4"}, "Move 1, “open 99 4”"),
        ("battleship", {"moves": "a1,a1,a1"}, "Move 3, .* lost its “seed”"),
        ("fifteen", {"moves": "7," * (MOST_MOVES + 1)}, "at most 5000 moves"),
        ("fifteen", {"moves": "(" * 200_001}, "at most 200000 characters"),
        ("tetris", {"moves": "left"}, "real time"),
    ],
)
def test_a_bad_link_is_refused_with_the_moves_number_and_the_cause(game_id, link, words, monkeypatch):
    sent = []
    monkeypatch.setattr(HeadlessHost, "send", lambda _, message: sent.append(message))
    opened(game_id, link)
    assert [message["type"] for message in sent] == ["refused"]
    assert re.search(words, str(sent[0]["text"]))


@pytest.mark.parametrize("text", ["g7,h8,a1", "g7 h8\na1.", "1. g7 h8 2. a1 *"])
def test_a_game_that_declares_no_notation_still_reads_moves(text, monkeypatch):
    monkeypatch.setattr(type(catalog.load("gomoku")), "notation", Notation())
    assert read("gomoku", text) == ["g7", "h8", "a1"]


def test_a_game_from_moves_is_not_ranked_and_says_where_it_began():
    host = opened("fifteen", {"size": 3, "seed": 2})
    start = host.match.state
    host = opened("fifteen", {"size": 3, "seed": 2, "moves": start.moves()[0]})
    win_fifteen(host)
    ending = host.last("finished")
    assert (ending["ranked"], ending["record"]) == (False, False)
    assert (ending["origin"], ending["given"]) == (start.position, start.moves()[0])


def test_a_whole_game_opens_over_and_posts_no_ending():
    host = opened("reversi", {"moves": WHOLE_REVERSI})
    host.tell("goto", made=3)
    host.tell("goto", made=9)
    assert (host.match.phase, "finished" in kinds(host)) == ("over", False)
    host.tell("replay", options={"moves": WHOLE_REVERSI}, seed=1)
    assert (host.match.phase, host.match.history.moves) == ("ready", [])


def test_the_computer_waits_through_stepping_and_answers_when_told():
    host = opened("reversi", {"moves": "f5,d6,c3", "level": "easy"})
    for made in (1, 3):
        host.tell("goto", made=made)
        host.run(20, hertz=2)
    assert (host.match.history.made, host.last("status")["headline"]["key"]) == (3, "common.press_to_go_on")
    host.tap((1, 1))
    run_until(host, lambda: host.match.history.made == 4)


def test_two_people_play_by_links_with_no_computer_and_no_clock():
    saves, link = [None, None], {}
    for turn, move in enumerate(["f5", "d6", "c3", "d3", "c4"]):
        host = opened("reversi", FOR_TWO | link, save=saves[turn % 2])
        assert host.last("dealt")["is_sequel"] == (turn > 1)
        assert host.play(move)
        host.run(400 if turn else 1, hertz=1)
        assert (host.match.history.made, host.match.outcome) == (turn + 1, None)
        saves[turn % 2] = save_of(host)
        assert opened("reversi", FOR_TWO | link, save=save_of(host)).match.history.made == turn + 1, (
            "a reload"
        )
        link = transcribed(host)["link"]


@pytest.mark.parametrize(
    ("link", "resumes"),
    [
        ({}, True),
        ({"seed": 5, "moves": "f5"}, True),
        ({"seed": 5}, False),
        ({"seed": 6, "moves": "f5"}, False),
        ({"seed": 5, "moves": "f5,f6"}, False),
    ],
)
def test_which_links_resume_a_game_from_moves(link, resumes):
    host = opened("reversi", {"seed": 5, "moves": "f5", **FOR_TWO})
    host.play("d6")
    other = opened("reversi", link and link | FOR_TWO, save=save_of(host))
    assert (other.match.history.moves == ["f5", "d6"]) == resumes


def test_a_look_back_gives_the_whole_game_and_an_undo_does_not():
    host = play_some(opened("gomoku", FOR_TWO), 4)
    host.tell("goto", made=1)
    assert transcribed(host)["count"] == 4
    host.tell("goto", made=4)
    host.tell("undo")
    assert transcribed(host)["count"] == 3


def test_bare_moves_are_pasted_on_the_start_that_is_on_the_board_or_else_on_the_usual_one():
    host = opened("giveaway", {"position": "B:Wa1:Bh8", **FOR_TWO})
    host.tell("paste", text="h8-g7")
    assert (host.match.state.position, host.match.people) == ("W:Wa1:Bg7", (0, 1))
    host.tell("paste", text="1. c3-d4")
    assert host.match.state == game.start("giveaway").play("c3-d4")


@pytest.mark.parametrize("text", ["", "?!", "f5 f5", '[Position "x"] f5', '[Seed "-1"] f5'])
def test_a_bad_paste_leaves_the_game_alone(text):
    host = play_some(opened("reversi", FOR_TWO), 2)
    before = host.match
    host.tell("paste", text=text)
    assert host.last("configured")["refusal"]
    assert (host.match, kinds(host).count("dealt")) == (before, 1)
