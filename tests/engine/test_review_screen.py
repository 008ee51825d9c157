"""The review in a session: when it is offered, what it shows and tells, and the tries that start from it."""

import copy
import re
from pathlib import Path

import pygame
import pytest

import game
from game.engine.draw.notes import COLOURS
from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import Cell
from game.engine.model.review import percent

THREE = {"size": "3", "seed": "4"}
FIELD = {"width": 9, "height": 9, "mines": 10, "seed": 2}


def sent(host, kind):
    return [message for message in host.sent if message["type"] == kind]


def can(host, name):
    return host.last("status")["can"].get(name, False)


def remarks(host):
    known = []
    for message in sent(host, "review"):
        known[message["first"] :] = message["remarks"]
    return known


def review(host):
    host.tell("review")
    for _ in range(5000):
        host.run()
        if len(remarks(host)) == len(host.match.history.moves):
            return host
    raise AssertionError("the review never ended")


def win(host):
    while not host.match.outcome:
        host.play(game.best_move(host.match.state))


def won_with_a_detour():
    """A ranked game of Fifteen, whose third move takes back the second."""
    host = HeadlessHost("fifteen", THREE)
    for _ in range(2):
        host.play(game.best_move(host.match.state))
    host.play(host.match.history.last_move)
    win(host)
    return host


def lost_minesweeper():
    host = HeadlessHost("minesweeper", FIELD, display=Display(400, 400))
    host.play("open 4 4")
    while not host.match.history.made:
        host.run()
    mine = next(square.cell for square in host.match.state.field if square.has_mine)
    host.play(f"open {mine.column} {mine.row}")
    return host


def linked(game_id, count, display=None):
    """A game of first legal moves, from a link."""
    state, moves = game.start(game_id, seed=1), []
    for _ in range(count):
        moves.append(state.moves()[0])
        state = state.play(moves[-1])
    return HeadlessHost(game_id, {"seed": 1, "moves": ",".join(moves)}, display=display)


def is_framed(host, grid, cell, mark):
    square = grid.rect(cell)
    edge = [host.canvas().get_at((square.centerx, square.bottom - inset)) for inset in (0, 1, 2)]
    return any(pygame.Vector3(dot[:3]).distance_to(pygame.Color(COLOURS[mark])[:3]) < 12 for dot in edge)


def test_a_ranked_game_under_way_has_no_review_even_after_undo():
    host = HeadlessHost("fifteen", THREE)
    for order in ("resume", "undo"):
        host.play(host.match.state.moves()[0])
        host.tell(order)
        host.tell("review")
        host.run(3)
        assert not can(host, "review")
        assert not sent(host, "review")


def test_a_review_leaves_the_save_the_result_and_the_clock_alone():
    host = won_with_a_detour()
    status, count = host.last("status"), len(host.sent)
    review(host)
    for order in ("hint", "play_on", "undo", "resume"):
        host.tell(order)
    host.press("left")
    host.tap((200, 200))
    assert host.last("status")["headline"]["key"] == "review.only_looking"
    host.run(20, hertz=1)
    host.tell("close_review")
    assert host.last("status") == status
    assert not {"save", "finished"} & {message["type"] for message in host.sent[count:]}


def test_opening_it_does_not_change_the_result_card_under_a_second_tap():
    host = won_with_a_detour()
    result = host.last("status")["result"]
    host.tell("review")
    assert (host.last("status")["result"], can(host, "review")) == (result, True)


def test_it_goes_to_the_turning_point_and_round_the_mistakes():
    host = review(won_with_a_detour())
    assert [index for index, each in enumerate(remarks(host)) if each["mark"] != "best"] == [2]
    assert (host.last("review")["at"], host.last("review")["turning_point"]) == (2, 2)
    host.tell("goto", made=10**9)
    host.run()
    assert host.last("review")["at"] == len(host.match.history.moves)
    host.tell("mistake", by=1)
    host.run()
    assert host.last("review")["at"] == 2


def test_notes_come_as_they_are_found_and_stop_when_the_review_is_left():
    host = linked("reversi", 10)
    host.tell("review")
    host.tell("goto", made=1)
    while len(remarks(host)) < 2:
        host.run()
    judgement = host.session.shown.judgement
    host.tell("close_review")
    found = len(judgement.notes)
    host.run(200)
    assert len(judgement.notes) == found < 10
    host.tell("review")
    host.tell("goto", made=1)
    review(host)
    notes = game.review("reversi", host.match.history.moves)
    assert [(each["mark"], each["lead"]) for each in remarks(host)] == [
        (each.mark, each.lead) for each in notes
    ]
    assert host.last("review")["at"] == 1, "the player had stepped, so it stays put"
    shown = host.frames_shown
    host.run(30)
    host.run(30)
    assert host.frames_shown - shown < 30


@pytest.mark.parametrize("game_id", ["fifteen", "reversi", "gomoku", "giveaway", "battleship"])
def test_the_move_and_the_better_one_are_framed_on_the_board(game_id):
    host = review(linked(game_id, 6, Display(900, 600, calm=True)))
    index, note = next(pair for pair in enumerate(host.session.shown.judgement.notes) if pair[1].loss)
    host.tell("goto", made=index)
    host.run()
    view = host.session.view
    assert view.state is host.match.history.states[index]
    (grid, played), (_, better) = view.locate(note.move), view.locate(note.best)
    assert is_framed(host, grid, played[-1], note.mark)
    assert better[-1] == played[-1] or is_framed(host, grid, better[-1], "best")


def test_minesweeper_shows_the_odds_and_not_the_mines():
    host = review(lost_minesweeper())
    shown = host.session.shown
    assert (host.last("review")["at"], remarks(host)[1]["mark"]) == (1, "blunder")
    with_odds = host.canvas().copy()
    shown.view.paint(host.canvas())
    grid, note = shown.view.grid, shown.judgement.notes[1]

    def look(picture, cell):
        return pygame.image.tobytes(picture.subsurface(grid.rect(cell).inflate(-16, -16)), "RGB")

    marked = {shown.view.locate(move)[1][0] for move in (note.move, note.best)}
    far = [
        cell
        for cell in note.odds
        if all(max(abs(a - b) for a, b in zip(cell, each, strict=True)) > 1 for each in marked)
    ]
    assert all(look(with_odds, cell) != look(host.canvas(), cell) for cell in far)
    assert len({look(host.canvas(), cell) for cell in far}) == 1, "a mine looks like any closed square"
    assert len({look(with_odds, cell) for cell in far}) >= len({percent(note.odds[cell]) for cell in far}) > 1


def test_minesweepers_better_move_can_be_typed_as_it_is_named():
    shown = review(lost_minesweeper()).session.shown
    name = str(shown.view.speech.name_of_move(shown.history.states[1], shown.judgement.notes[1].best))
    host = lost_minesweeper()
    host.tell("undo")
    host.tell("typed", text=name)
    assert host.match.history.last_move == shown.judgement.notes[1].best


def test_far_apart_squares_of_a_large_field_are_both_brought_into_sight():
    host = HeadlessHost("minesweeper", {"width": 50, "height": 50}, display=Display(360, 300))
    view = host.session.view
    view.bring_into_sight(["open 1 2", "open 40 30"])
    assert all(host.display.area.contains(view.grid.rect(cell)) for cell in (Cell(1, 2), Cell(40, 30)))


def test_a_try_is_not_ranked_and_keeps_the_game_as_played_through_a_reload():
    host = review(won_with_a_detour())
    as_played = copy.deepcopy(host.last("save")["save"])
    host.tell("try_again")
    assert (host.match.history.moves, host.match.phase) == (as_played["progress"]["moves"][:2], "playing")
    win(host)
    ending = host.last("finished")
    assert (ending["ranked"], ending["record"], ending["result"]["assisted"]) == (False, False, True)
    assert ending["result"]["score"] == len(as_played["progress"]["moves"]) - 2
    review(host).tell("try_again")
    host = HeadlessHost("fifteen", THREE, save=host.last("save")["save"])
    assert can(host, "as_played")
    host.tell("as_played")
    host.run()
    assert host.last("save")["save"] == as_played
    assert (can(host, "reviewing"), can(host, "as_played"), host.last("review")["at"]) == (True, False, 2)
    assert not sent(host, "finished")


def test_a_try_begins_at_a_persons_move():
    host = linked("reversi", 4)
    for looked_at, begins_at in ((1, 2), (4, 2), (0, 0)):
        host.tell("review")
        host.tell("goto", made=looked_at)
        host.tell("try_again")
        assert (len(host.match.history.moves), host.match.awaits_person) == (begins_at, True)
        host.tell("as_played")


def test_a_game_lost_on_time_is_reviewed_and_tried_without_the_limit():
    host = HeadlessHost("fifteen", {**THREE, "timed": "1", "minutes": "1"})
    host.play(host.match.state.moves()[0])
    host.run(62, hertz=1)
    review(host).tell("try_again")
    host.play(host.match.state.moves()[0])
    host.run(5, hertz=1)
    assert host.match.phase == "playing"
    host.tell("as_played")
    assert host.match.outcome.reason == "time"


@pytest.mark.parametrize("damage", ["", "[1]", "{", '{"version": 2}', pytest.param("[" * 100_000, id="deep")])
def test_a_damaged_game_as_played_is_refused_and_the_try_goes_on(damage):
    host = review(won_with_a_detour())
    host.tell("try_again")
    save = copy.deepcopy(host.last("save")["save"])
    save["round"]["as_played"] = damage
    host = HeadlessHost("fifteen", save=save)
    host.tell("as_played")
    assert host.last("status")["headline"]["key"] == "review.damaged"
    assert host.play(host.match.state.moves()[0])


def test_the_board_and_the_page_give_each_mark_one_colour():
    style = (Path(__file__).parents[2] / "web/css/extras/review.css").read_text(encoding="utf-8")
    assert dict(re.findall(r"\.sign\.(\w+) \{\s+background: (#\w+)", style)) == {
        mark: colour for mark, colour in COLOURS.items() if mark
    }
