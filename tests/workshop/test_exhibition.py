"""Bots on the ordinary game screen, with the test in the place of the page."""

from random import Random

import pytest

from game.engine.host.headless import HeadlessHost
from game.workshop import wire
from game.workshop.arena.contests import contest_for
from game.workshop.exhibition.replay import Replay
from game.workshop.exhibition.snake_sparring import SnakeSparring
from game.workshop.exhibition.sparring import Sparring

GAMES = ("reversi", "gomoku", "giveaway", "battleship", "twosnakes")


class Stage(HeadlessHost):
    def __init__(self, exhibition, **link):
        self.exhibition = exhibition
        wire.sent.clear()
        super().__init__(exhibition.game.id, {"seed": 3, **link})

    def meet(self, session):
        self.exhibition.take_over(session)

    @property
    def now_shown(self):
        return self.match.world if hasattr(self.match, "world") else self.match.state

    def told(self, kind):
        return [message for message in wire.sent if message["type"] == kind]

    def until_asked(self):
        before = len(self.told("ask"))
        for _ in range(600):
            self.run(hertz=10)
            if len(self.told("ask")) > before:
                return self.told("ask")[-1]
        raise AssertionError("The bot was not asked.")

    def reply(self, ask, move):
        wire.receive("reply", {"number": ask["number"], "move": move})


def recorded(game_id, length):
    """A game that side 0 loses by a fault after so many moves, and the position after each."""
    contest, dice = contest_for(game_id), Random(1)
    deal = "any text"
    now, moves = contest.start(deal), []
    positions = [picture(now)]
    for step in range(length):
        circling = ("down left", "left up", "up right", "right down")[step // 3 % 4]
        moves.append(circling if game_id == "twosnakes" else dice.choice(now.moves()))
        now = contest.after(now, moves[-1])
        positions.append(picture(now))
    return {
        "names": ["anna", "oleg"],
        "deal": deal,
        "moves": moves,
        "winner": 1,
        "reason": "fault",
    }, positions


def picture(now):
    return [list(snake.body) for snake in now.snakes] if hasattr(now, "snakes") else now.position


@pytest.mark.parametrize("game_id", GAMES)
def test_a_replay_shows_the_referees_game_from_any_point(game_id):
    length = 130 if game_id == "twosnakes" else 6
    record, positions = recorded(game_id, length)
    stage = Stage(Replay(game_id, record))
    wire.receive("pace", {"pace": 4})
    stage.run(40, hertz=10)
    assert picture(stage.now_shown) == positions[-1]
    result = stage.last("status")["result"]
    assert (result["reason"], result["values"]["winner"]) == ("fault", "oleg")

    for made in (length - 1, 0, 3, length, 2):
        stage.tell("goto", made=made)
        stage.run(2)
        assert picture(stage.now_shown) == positions[made]
        assert stage.told("showing")[-1] == {"type": "showing", "made": made, "is_playing": False}
        assert (stage.last("status")["phase"] == "over") == (made == length)
    for order in ("undo", "hint", "play_on"):
        stage.tell(order)
    stage.tap((200, 200))
    stage.tell("step", by=1)
    assert picture(stage.now_shown) == positions[3]

    stage.tell("goto", made=10**6)
    stage.tell("toggle_pause")
    assert stage.told("showing")[-1] == {"type": "showing", "made": 0, "is_playing": True}


def test_a_bot_answers_a_person_and_an_overtaken_answer_is_dropped():
    stage = Stage(Sparring("reversi", "anna", None, ""))
    stage.play("f5")
    first = stage.until_asked()
    assert first["seed"] is not None
    assert stage.last("status")["readings"]["side1"]["name"] == "anna"
    stage.tell("undo")
    stage.play("d3")
    second = stage.until_asked()
    assert second["seed"] is None
    stage.reply(first, "d6")
    stage.run(3)
    assert stage.match.history.moves == ["d3"]
    stage.reply(second, "C3")
    stage.run(3)
    assert stage.match.history.moves == ["d3", "c3"]

    stage.tell("new", options={"side": "white"}, seed=5)
    opening = stage.until_asked()
    assert opening["seed"] is not None
    stage.reply(opening, "a1")
    stage.run(3)
    assert [told["move"] for told in stage.told("illegal")] == ["a1"]
    assert stage.match.history.moves == []


@pytest.mark.parametrize("game_id", GAMES[:4])
def test_a_bot_is_watched_against_a_level(game_id):
    stage = Stage(Sparring(game_id, "anna", "easy", "Easy"))
    for _ in range(3):
        ask = stage.until_asked()
        assert ask["view"] == contest_for(game_id).view(stage.now_shown, 0)
        stage.reply(ask, stage.now_shown.moves()[0])
    assert stage.match.history.moves_by(1) == 2
    assert stage.match.side_names == ("anna", "Easy")
    assert stage.exhibition.declaration()["controls"] == []


def test_the_snakes_wait_for_the_bot_and_keys_steer_only_the_persons():
    stage = Stage(SnakeSparring("twosnakes", "anna", None, ""))
    orange, green = stage.now_shown.snakes
    stage.press("up")
    stage.run(30)
    assert (orange.head, green.head) == ((4, 20), (20, 20))
    stage.reply(stage.told("ask")[-1], "left")
    stage.until_asked()
    assert (orange.head, green.head) == ((4, 19), (19, 20))
    assert {each["name"] for each in stage.exhibition.declaration()["controls"]} == {
        "left",
        "up",
        "down",
        "right",
    }


def test_a_snake_is_watched_against_a_hunter():
    stage = Stage(SnakeSparring("twosnakes", "anna", "hunter", "Hunter"))
    for _ in range(21):
        stage.reply(stage.until_asked(), "up")
    stage.run(20)
    result = stage.last("status")["result"]
    assert (result["reason"], result["values"]["loser"]) == ("wall", "anna")
