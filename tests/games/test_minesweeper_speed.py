"""What speed players ask for: a true time, 3BV, and the same field again."""

import random

import pytest

import game
from game.engine.host.headless import HeadlessHost
from game.engine.play.clocks import Clocks

SMALL = {"width": 9, "height": 9, "mines": 10}
TWO_LEFT = "ooooo/ooooo/ooo*./ooo../*...*"


def counted_apart(position):
    """Solved and total 3BV from the letters alone: the openings, and the numbers that touch none."""
    letters = {(x, y): each for y, row in enumerate(position.split("/")) for x, each in enumerate(row)}
    mines = {cell for cell, letter in letters.items() if letter in "*FX"}

    def block(x, y):
        return {(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)}

    zeros = {cell for cell in letters if not block(*cell) & mines}
    units = []
    for cell in zeros:
        touching = [unit for unit in units if unit & block(*cell)]
        units = [unit for unit in units if unit not in touching] + [{cell}.union(*touching)]
    units += [{cell} for cell in letters.keys() - mines if not block(*cell) & zeros]
    return sum(all(letters[cell] == "o" for cell in unit) for unit in units), len(units)


def open_one(host, *, mined):
    square = next(each for each in host.match.state.field if each.has_mine == mined and not each.is_open)
    host.play(f"open {square.cell.column} {square.cell.row}")


def begun(host=None, first="open 1 2"):
    host = host or HeadlessHost("minesweeper", SMALL)
    host.play(first)
    while not host.match.is_under_way:
        host.run()
    return host


def win(host):
    while not host.match.outcome:
        open_one(host, mined=False)
    return host.last("finished")


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("S..../...../...../...../....*", (0, 1)),
        ("S..../...../..*../...../.....", (0, 1)),
        ("oo*../oo*../oo*../oo*../oo*..", (1, 2)),
        ("oo*.*/oo*o*/oo*.*/oo*.*/oo*.*", (2, 6)),
    ],
)
def test_3bv_of_fields_counted_by_eye(position, expected):
    assert game.start("minesweeper", position=position).three_bv == expected == counted_apart(position)


@pytest.mark.parametrize(("width", "height", "mines"), [(9, 9, 10), (16, 16, 40), (30, 16, 99), (6, 6, 27)])
def test_3bv_agrees_with_another_count_all_through_a_game(width, height, mines):
    for seed in range(5):
        dice = random.Random(seed)
        state = game.start("minesweeper", seed=seed, width=width, height=height, mines=mines, no_guess=False)
        state = state.play(state.moves()[0])
        while not state.outcome:
            cell = dice.choice([each for each in state.field if not each.is_open and not each.has_mine]).cell
            state = state.play(f"open {cell.column} {cell.row}")
            if state.outcome or dice.random() < 0.05:
                assert state.three_bv == counted_apart(state.position)


def test_the_figures_of_a_loss_and_of_a_win():
    host = begun()
    host.run(150)
    open_one(host, mined=True)
    result, (solved, total) = host.last("finished")["result"], counted_apart(host.match.state.position)
    assert 0 < solved < total
    rate = round(solved / result["seconds"], 2)
    assert result["figures"] == {"bv_solved": solved, "bv_total": total, "bv_rate": rate}
    host.tell("undo")
    result = win(host)["result"]
    assert result["figures"] == {"bv": total, "bv_rate": round(total / result["seconds"], 2)}
    assert HeadlessHost("minesweeper", save=host.last("save")["save"]).last("status")["result"] == result


def test_a_game_that_was_begun_for_the_player_has_no_rate():
    host = HeadlessHost("minesweeper", {"position": TWO_LEFT})
    open_one(host, mined=False)
    host.run(60)
    assert win(host)["result"]["figures"].keys() == {"bv"}


@pytest.mark.parametrize("hertz", [7, 60])
def test_the_time_runs_from_click_to_click_whatever_the_frames(hertz):
    class ExactHost(HeadlessHost):
        late = 0

        def since_frame(self, message):
            return self.late

    def click(cell, late):
        host.late = late
        host.tap(host.session.view.grid.centre(cell))

    host = ExactHost("minesweeper", SMALL)
    host.run()
    click((1, 2), late=0.9 / hertz)
    host.run(2 * hertz, hertz=hertz)
    host.late = 0.5 / hertz
    host.tell("pause")
    host.run(hertz, hertz=hertz)
    host.tell("resume")
    host.run(hertz, hertz=hertz)
    click(next(each.cell for each in host.match.state.field if each.has_mine), late=0.2 / hertz)
    host.run(5)
    result = host.last("status")["result"]
    assert (result["score"], result["seconds"]) == (2, round(3 - 0.7 / hertz, 2))


def test_the_same_field_comes_back_and_is_ranked_apart():
    host = begun()
    opened = host.match.state.position
    host.run(90)
    open_one(host, mined=True)
    assert host.last("finished")["count"]
    for _ in range(2):
        host.tell("restart")
    assert len([each for each in host.sent if each["type"] == "dealt"]) == 2
    host = HeadlessHost("minesweeper", save=host.last("save")["save"])
    assert (host.match.phase, host.match.seconds, host.match.state.moves()) == ("ready", 0, ["open 1 2"])
    assert begun(host).match.state.position == opened
    finished = win(host)
    assert (finished["record"], finished["result"]["assisted"], finished["count"]) == (True, True, False)
    host.tell("new", options={}, seed=2)
    assert not win(begun(host))["result"]["assisted"]


def test_a_field_that_nobody_has_seen_stays_clean():
    host = HeadlessHost("minesweeper", SMALL)
    assert not host.last("status")["can"]["restart"]
    host.tell("restart")
    assert not win(begun(host))["result"]["assisted"]


def test_a_known_deal_is_ranked_apart_from_its_link_but_not_from_its_save():
    host = begun(HeadlessHost("minesweeper", SMALL | {"seed": 3}), "open 4 4")
    resumed = HeadlessHost("minesweeper", SMALL | {"seed": 3}, save=host.last("save")["save"])
    for each in (host, resumed):
        each.tell("seen")
    assert [win(each)["result"]["assisted"] for each in (host, resumed)] == [True, False]


def test_a_frame_dated_before_the_first_click_adds_no_time():
    clocks = Clocks()
    clocks.run_to(None, 0.11)
    clocks.run(0, 0.02)
    clocks.run(0, 0.5)
    clocks.run_to(0, 0.01)
    assert clocks.total == 0.42
