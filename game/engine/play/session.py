"""One game on the screen, from opening its route to leaving it: the frame loop, and where messages go."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pygame import Surface, Vector2

from game.engine.draw import TickView, TurnView, View, forget_sprites
from game.engine.draw.painter import Painter
from game.engine.input import Pointer
from game.engine.model import Refusal, TickGame, TurnGame
from game.engine.model.games import S, W
from game.engine.play import repeats
from game.engine.play.dealer import Dealer
from game.engine.play.host import Host
from game.engine.play.match import Match
from game.engine.play.messages import Configure, Paste, ToPython
from game.engine.play.reporter import Reporter
from game.engine.play.ticks import TickMatch
from game.engine.play.turns import TurnMatch
from game.engine.table import TickTable, TurnTable

if TYPE_CHECKING:
    from game.engine.play.review import Reviews

LONGEST_FRAME = 1.0
"""Seconds. A longer gap means that the tab was asleep, and should not count against the player."""


class Session:
    """The dealer makes each match, its view shows it, and the reporter tells the page about it."""

    match: Match
    shown: Match
    """The match, or a stand-in that only looks at it, such as its review. The match waits meanwhile."""

    def __init__(self, dealer: Dealer, make_view: Callable[[Any], View]) -> None:
        self.host, self.dealer, self.reporter = dealer.host, dealer, Reporter(dealer.host)
        self.painter = Painter(in_patches=self.host.paints_in_patches)
        self._make_view = make_view

    @property
    def view(self) -> View:
        return self.shown.view

    def open(self) -> None:
        """A bad link raises, and leaves the save alone."""
        self._seat(self.dealer.open())

    def frame(self, seconds: float) -> None:
        self.view.advance(seconds)
        self.shown.pass_time(seconds)
        if is_drawing := self.view.needs_drawing:
            self._draw()
        self.reporter.report(self.match, seconds, self.shown, is_drawing=is_drawing)

    def handle(self, message: ToPython, picture: Surface | None) -> None:
        self.shown.keep_time(min(max(self.host.since_frame(message), -LONGEST_FRAME), LONGEST_FRAME))
        match message["type"]:
            case "pointer":
                point, how = Vector2(message["x"], message["y"]), (message["touch"], message["button"])
                self.shown.point(Pointer(message["motion"], message["finger"], point, *how, message["time"]))
            case "wheel":
                centre, shift = Vector2(message["x"], message["y"]), Vector2(-message["across"], 0)
                self.view.on_zoom(centre, 1.15 ** -message["notches"], shift)
            case "display":
                self.view.fit(self.host.display)
            case "picture":
                self.view.on_picture(message["name"], picture)
            case "new" | "replay" | "configure" | "paste":
                self._configure(message)
            case "flip":
                flipped = not self.match.options[message["name"]]
                self._configure(
                    {"type": "configure", "options": {message["name"]: flipped}, "seed": message["seed"]}
                )
            case "review" | "close_review" | "try_again" | "as_played":
                self._reviews.obey(message, self.match, self.shown)
            case "listen" | "reach" | "typed":
                self.reporter.start_narrating().obey(self.shown, message)
            case "restart" if again := repeats.restarted(self.match):
                self.reporter.save(self.match)
                self._seat(again)
            case "seen":
                repeats.recognise(self.match)
            case "snapshot":
                self.reporter.snapshot(self.shown)
            case "transcribe":
                self.reporter.transcribe(self.match)
            case "recording":
                self.reporter.send_recording(self.match)
            case "watch" if isinstance(self.match, TickMatch):
                from game.engine.play.playback import watch  # Late, because play does not need it.

                watch(self.match, message["recording"], self.show)
            case "close":
                self.match.interrupt()
                forget_sprites()
            case _:
                self.shown.obey(message)
        if message["type"] not in ("pointer", "snapshot"):
            self.view.redraw()
        elif message["type"] == "pointer" and message["motion"] == "move":
            return  # These come in floods, and the next frame reports.
        is_drawing = self.view.needs_drawing and message["type"] != "listen"
        self.reporter.report(self.match, shown=self.shown, is_drawing=is_drawing)

    def show(self, stand_in: Match | None) -> None:
        """Put a stand-in on the screen, with a view of its own; or with None, the match again."""
        self.shown = stand_in or self.match
        if stand_in:
            stand_in.view = self._make_view(stand_in)
        self.view.fit(self.host.display)

    @cached_property
    def _reviews(self) -> "Reviews":
        from game.engine.play.review import Reviews  # Late, because play does not need it.

        return Reviews(self.dealer, self._seat, self.show)

    def _configure(self, message: Configure | Paste) -> None:
        try:
            following = self.dealer.configure(self.match, message)
        except Refusal as refusal:
            self.host.send({"type": "configured", "refusal": refusal.text})
            return
        self.reporter.save(self.match)
        if following:
            self._seat(following)
        else:
            self.show(None)
        self.host.send({"type": "configured", "refusal": None})

    def _seat(self, match: Match) -> None:
        self.match = self.shown = match
        match.view = self._make_view(match)
        self.view.fit(self.host.display)
        if not match.people and not match.offers_presets:
            match.wake()
        # Before it is saved: a game that cannot be drawn must not take the place of one that can.
        self._draw()
        self.reporter.introduce(match)

    def _draw(self) -> None:
        self.host.show(self.painter.paint(self.host.canvas(), self.shown.paint))


class TurnSession(Session):
    def __init__(self, game: TurnGame[S], view: Callable[[TurnTable[S]], TurnView[S]], host: Host) -> None:
        super().__init__(Dealer(game, TurnMatch, host), view)


class TickSession(Session):
    def __init__(self, game: TickGame[W], view: Callable[[TickTable[W]], TickView[W]], host: Host) -> None:
        super().__init__(Dealer(game, TickMatch, host), view)


async def run(session: Session) -> None:
    """Open the game that the link asks for, and run its frames until the player leaves."""
    host = session.host
    host.meet(session)
    try:
        session.open()
    except Refusal as refusal:
        host.send({"type": "refused", "text": refusal.text})
        return
    host.listener = session
    session.reporter.report(session.match)
    previous = None
    while True:
        now = await host.next_frame()
        if host.listener is not session:
            return
        session.frame(0 if previous is None else min(now - previous, LONGEST_FRAME))
        previous = now
