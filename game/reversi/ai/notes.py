"""What a search remembers of a position, since each deeper search meets the same positions again."""

from game.reversi.ai.bitboard import legal_moves
from game.reversi.ai.patterns import DISC, Choice

UNREACHABLE = 10_000
REPLY_COST = 4 * DISC


class Notes:
    """A position's moves, likeliest first, and the bounds that a search of some depth put on its score."""

    __slots__ = ("at_least", "at_most", "choices", "depth", "guess")

    def __init__(self, choices: list[Choice]) -> None:
        self.choices = choices
        self.guess = -choices[0][0] if choices else 0  # The score one move ahead.
        self.depth = 0
        self.at_least, self.at_most = -UNREACHABLE, UNREACHABLE

    def record(self, depth: int, score: int, low: int, high: int, favourite: int) -> None:
        """Keep what a search found, and bring the choice with the index `favourite` to the front."""
        self.depth = depth
        self.at_least = score if score > low else -UNREACHABLE
        self.at_most = score if score < high else UNREACHABLE
        if favourite:
            self.choices.insert(0, self.choices.pop(favourite))

    def put_quickest_first(self) -> int:
        """Sort for a search to the end, and count the moves sorted. A search's favourite stays in front."""
        start = 1 if self.depth else 0
        self.choices[start:] = sorted(self.choices[start:], key=slowness)
        return len(self.choices) - start


def slowness(choice: Choice) -> int:
    """A good move that leaves few replies is quick to follow to the end."""
    their_lead, _, mine, theirs = choice
    return their_lead + REPLY_COST * legal_moves(mine, theirs).bit_count()
