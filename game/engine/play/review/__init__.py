"""Looking back on a game, and trying it again. It is imported when the player first asks for it."""

from collections.abc import Callable
from typing import Any

from game.engine.model import Text
from game.engine.play.dealer import Dealer
from game.engine.play.match import Match
from game.engine.play.messages import Reviewing
from game.engine.play.review import tries
from game.engine.play.review.judgement import Judgement
from game.engine.play.review.looking import ReviewMatch
from game.engine.play.status import can_review
from game.engine.play.turns import TurnMatch


class Reviews:
    """Takes a session into a review, from there into a try, and back."""

    def __init__(
        self, dealer: Dealer, seat: Callable[[Match], None], show: Callable[[Match | None], None]
    ) -> None:
        self._dealer, self._seat, self._show = dealer, seat, show
        self._judgement: Judgement | None = None
        """The last one, so that coming back from a try does not begin it again."""

    def obey(self, message: Reviewing, match: Match, shown: Match) -> None:
        if not isinstance(match, TurnMatch):
            return
        review = shown if isinstance(shown, ReviewMatch) else None
        match message["type"]:
            case "review" if not review and can_review(match):
                self._open(match)
            case "close_review" if review:
                self._show(None)
            case "try_again" if review and (made := review.try_point) is not None:
                if following := self._dealer.load(tries.begun(match, made)):
                    following.wake()
                    self._seat(following)
            case "as_played" if match.round.as_played is not None:
                self._go_back(match)

    def _open(self, match: TurnMatch[Any], made: int | None = None) -> None:
        if not (self._judgement and self._judgement.is_of(match.history)):
            reviewer = match.game.reviewer()
            assert reviewer
            self._judgement = Judgement(reviewer, match.history)
        match.view.gestures.cancel()
        self._show(ReviewMatch(match, self._judgement, made))

    def _go_back(self, tried: TurnMatch[Any]) -> None:
        """To the review of the game as it was played, at the move where the try left it."""
        played = self._dealer.load(tries.kept(tried))
        if not isinstance(played, TurnMatch):
            tried.refuse(Text("review.damaged"))
            return
        self._seat(played)
        if can_review(played):
            self._open(played, tries.parting(played, tried))
