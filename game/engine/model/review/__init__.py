"""Looking back on a game: what each move was worth. Play never needs this, so it is imported late."""

from game.engine.model.review.notes import Mark, Note, turning_point
from game.engine.model.review.reviewer import MoveReviewer, Review, Reviewer, Scale
from game.engine.model.review.scoring import WON, Comparison, ScoringReviewer, in_points
from game.engine.model.review.words import in_turn, percent

__all__ = [
    "WON",
    "Comparison",
    "Mark",
    "MoveReviewer",
    "Note",
    "Review",
    "Reviewer",
    "Scale",
    "ScoringReviewer",
    "in_points",
    "in_turn",
    "percent",
    "turning_point",
]
