"""Bugs live between states, so one state machine drives every game through its own view."""

import copy

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import game
from game import catalog
from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import Choice, Toggle, TurnGame

TURN_GAMES = [name for name in catalog.GAME_IDS if isinstance(catalog.load(name), TurnGame)]
TICK_GAMES = [name for name in catalog.GAME_IDS if name not in TURN_GAMES]
SMALL = Display(200, 160)
POINTS = st.tuples(st.integers(0, 199), st.integers(0, 159))
FEW = st.integers(0, 2)
ANY = st.integers(0, 999)


class Sitting(RuleBasedStateMachine):
    def __init__(self, game_id):
        super().__init__()
        self.declared = catalog.load(game_id)
        self.host = HeadlessHost(game_id, display=SMALL)
        self.reviewed = None, None

    @property
    def match(self):
        return self.host.match

    def snapshot(self):
        self.host.tell("snapshot")
        return {name: self.host.last("snapshot")[name] for name in ("moves", "score", "position")}

    def has_turns(self):
        return isinstance(self.declared, TurnGame) and not self.is_reviewing()

    def is_reviewing(self):
        return isinstance(self.declared, TurnGame) and self.host.session.shown is not self.match

    def kept(self):
        """All that a review must leave as it was."""
        return copy.deepcopy((self.match.round, self.match.progress()))

    @rule(frames=st.integers(1, 6))
    def wait(self, frames):
        self.host.run(frames, hertz=4)

    @precondition(has_turns)
    @rule(choice=ANY, count=st.integers(1, 4))
    def move(self, choice, count):
        for _ in range(count):
            if self.match.awaits_person:
                moves = self.match.state.moves()
                assert self.host.play(moves[choice % len(moves)])
                self.host.run(2, hertz=3)

    @precondition(has_turns)
    @rule()
    def undo_then_redo(self):
        before, could_undo = self.snapshot(), self.host.last("status")["can"]["undo"]
        was_settled = self.match.awaits_person or self.match.history.is_at_end
        self.host.tell("undo")
        assert (self.snapshot()["moves"] < before["moves"]) == could_undo
        if could_undo and was_settled:
            assert self.match.awaits_person
            self.host.tell("redo")
            assert self.snapshot() == before

    @rule(command=st.sampled_from(["undo", "redo", "hint", "play_on", "pause", "resume", "blur"]))
    def command(self, command):
        self.host.tell(command)

    @precondition(has_turns)
    @rule(choice=ANY)
    def step_through(self, choice):
        made = choice % len(self.match.history.states)
        before = list(self.match.history.moves), self.match.round.assisted
        self.host.tell("goto", made=made)
        assert self.snapshot()["moves"] == made
        assert (self.match.history.moves, self.match.round.assisted) == before

    @rule(order=st.sampled_from(["review", "close_review", "try_again", "as_played"]))
    def order_about_review(self, order):
        could_review = self.host.last("status")["can"].get("review") or self.is_reviewing()
        self.host.tell(order)
        if order != "as_played":
            assert self.is_reviewing() == (order == "review" and bool(could_review))

    @precondition(has_turns)
    @rule(choice=ANY, count=st.integers(1, 5))
    def review_a_link(self, choice, count):
        """Few games here reach their end, but one from a link can be reviewed at any point."""
        state, moves = game.start(self.declared.id, seed=1), []
        while len(moves) < count and not state.outcome:
            moves.append(state.moves()[choice % len(state.moves())])
            state = state.play(moves[-1])
        self.host.tell("replay", options={"seed": 1, "moves": ",".join(moves)}, seed=1)
        self.host.tell("review")

    @precondition(is_reviewing)
    @rule(choice=ANY, by=st.sampled_from([-1, 1]))
    def step_through_review(self, choice, by):
        self.host.tell("goto", made=choice % len(self.match.history.states))
        self.host.tell("mistake", by=by)
        self.host.tell("step", by=by)
        self.host.run()
        assert (
            self.snapshot()["position"] == self.match.history.states[self.host.last("review")["at"]].position
        )

    @precondition(is_reviewing)
    @rule(choice=ANY)
    def try_again_and_go_back(self, choice):
        before = self.kept()
        self.host.tell("try_again")
        assert not self.match.round.counts
        self.move(choice, 1)
        self.host.tell("as_played")
        assert self.is_reviewing()
        assert before[0].as_played or self.kept() == before

    @precondition(has_turns)
    @rule(by_link=st.booleans())
    def pass_the_moves_on(self, by_link):
        history = self.match.history
        self.host.tell("transcribe")
        told = self.host.last("transcribed")
        if by_link:
            options = {name: value for name, value in self.match.options.items() if value != ""}
            self.host = HeadlessHost(self.declared.id, options | told["link"], display=SMALL)
        elif told["count"]:
            self.host.tell("paste", text=told["text"])
        else:
            return
        assert not self.match.round.counts
        assert self.match.history.moves == history.moves[: told["count"]]
        if told["count"]:
            assert self.match.state.position == history.states[told["count"]].position

    @precondition(lambda self: self.declared.id in TICK_GAMES and self.match.recorder.ticks)
    @rule(second=FEW, stays=st.booleans())
    def watch(self, second, stays):
        before, heard = self.match.world.position, len(self.host.sent)
        self.host.tell("watch", recording=None)
        for goal in (second, 999):
            self.host.tell("goto", made=goal)
            self.host.run()
        while self.host.last("status")["headline"]["key"] == "replay.seeking":
            self.host.run()
        assert self.snapshot()["position"] == before == self.match.world.position
        assert {"finished", "notify"}.isdisjoint(message["type"] for message in self.host.sent[heard:])
        self.host.tell("goto", made=second) if stays else self.host.tell("stop_watching")

    @rule(seed=ANY)
    def new_game(self, seed):
        self.host.tell("new", options={}, seed=seed)
        assert self.snapshot()["moves"] == 0
        assert not self.match.round.assisted

    @rule(choice=ANY)
    def change_an_option(self, choice):
        changes = [
            {option.name: value}
            for option in self.declared.options
            if isinstance(option, Choice | Toggle)
            for value in getattr(option, "values", (True, False))
        ]
        self.host.tell("configure", options=changes[choice % len(changes)], seed=choice)

    @rule(choice=ANY)
    def press(self, choice):
        controls = [each for each in self.declared.controls if self.match.options.meet(each.needs)]
        if controls:
            self.host.press(controls[choice % len(controls)].name)

    @rule(phase=st.sampled_from(["down", "move", "up", "cancel"]), point=POINTS, finger=FEW, button=FEW)
    def point(self, phase, point, finger, button):
        self.host.point(phase, point, touch=finger > 0, finger=finger, button=0 if finger else button)

    @rule(point=POINTS, button=FEW)
    def click(self, point, button):
        self.host.tap(point, button=button)

    @rule(size=st.sampled_from([(64, 64), (120, 260), (308, 90)]))
    def resize(self, size):
        self.host.resize(*size)

    @rule()
    def leave_and_come_back(self):
        self.host.tell("close_review")
        self.host.tell("stop_watching")
        before, outcome = self.snapshot(), self.match.outcome
        self.host.tell("close")
        self.host = HeadlessHost(
            self.declared.id, save=copy.deepcopy(self.host.last("save")["save"]), display=SMALL
        )
        assert "dealt" not in [message["type"] for message in self.host.sent]
        assert self.match.outcome == outcome
        assert self.snapshot() == before

    @invariant()
    def it_draws_and_the_page_knows_the_phase(self):
        self.host.run()
        status, shown = self.host.last("status"), self.host.session.shown
        assert status["phase"] == shown.phase
        assert (status["result"] is not None) == (shown.outcome is not None)
        assert set(self.declared.status) <= set(status["readings"])

    @invariant()
    def a_review_changes_nothing_and_helps_no_ranked_game(self):
        review = self.host.session.shown if self.is_reviewing() else None
        if review:
            assert self.match.has_ended or not self.match.round.counts
            assert review is not self.reviewed[0] or self.kept() == self.reviewed[1]
        self.reviewed = review, review and self.kept()

    @precondition(has_turns)
    @invariant()
    def a_hint_is_a_legal_move(self):
        if self.match.hint:
            self.match.state.play(self.match.hint.move)


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_any_order_of_events(game_id):
    limits = {
        "max_examples": 50,
        "stateful_step_count": 40,
        "deadline": None,
        "derandomize": True,
        "database": None,
    }
    run_state_machine_as_test(
        lambda: Sitting(game_id), settings=settings(**limits, suppress_health_check=list(HealthCheck))
    )


@pytest.mark.parametrize("game_id", TICK_GAMES)
def test_the_screens_rate_changes_neither_speed_nor_play(game_id):
    for hertz in (30, 60, 144):
        host = HeadlessHost(game_id, {"seed": "3"}, display=SMALL)
        host.tell("resume")
        host.run(1 + hertz, hertz=hertz)
        world, twin = host.match.world, game.start(game_id, seed=3)
        assert abs(world.ticks - 60) <= 1
        for _ in range(world.ticks):
            twin.step()
        assert twin.position == world.position


@pytest.mark.parametrize("game_id", TURN_GAMES)
def test_a_turn_based_game_left_alone_draws_nothing(game_id):
    host = HeadlessHost(game_id, display=SMALL)
    host.tell("resume")
    host.run(30, hertz=10)
    shown = host.frames_shown
    host.run(100, hertz=10)
    assert host.frames_shown == shown


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_a_position_is_taken_back(game_id):
    position = game.start(game_id, seed=2).position
    assert game.start(game_id, position=position).position == position
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        game.start(game_id, position="nonsense")
