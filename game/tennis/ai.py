"""The computer player. Its paddle is no faster than a person's: the levels differ in eye and in wit."""

from dataclasses import dataclass

from game.engine.model import Dice
from game.tennis.court import BALL_RADIUS, LENGTH, PADDLE_RADIUS, PADDLE_REACH, WIDTH, Ball, Paddle


@dataclass(frozen=True)
class Skill:
    """How well a level plays."""

    reaction: int
    """The ticks between one look at the court and the next."""
    foresight: float
    """How far ahead along the court it can follow a ball's path."""
    error: float
    """By how much it may misjudge a place, for each unit of the ball's speed."""
    places_shots: bool = False
    """It hits with the end of the paddle that sends the ball away from the opponent."""


SKILLS = {
    "easy": Skill(reaction=24, foresight=40, error=13),
    "medium": Skill(reaction=18, foresight=200, error=9),
    "hard": Skill(reaction=7, foresight=LENGTH, error=3.2, places_shots=True),
}
PLACING = 0.5 * PADDLE_REACH
"""How far from the paddle's middle a placed shot is hit."""


@dataclass
class Computer:
    """A player who looks at the court now and then, picks a spot, and slides toward it."""

    level: str
    """A key of `SKILLS`."""
    dice: Dice
    """The source of its mistakes."""
    spot: float = WIDTH / 2
    """Where it wants its paddle."""
    wait: int = 0
    """The ticks until it looks again."""

    def steer(self, paddle: Paddle, rival: Paddle, balls: tuple[Ball, Ball]) -> int:
        """The direction in which to slide in this tick."""
        self.wait -= 1
        if self.wait <= 0:
            skill = SKILLS[self.level]
            self.spot, self.wait = self._choose_spot(skill, paddle, rival, balls), skill.reaction
        return paddle.way_to(self.spot)

    def _choose_spot(self, skill: Skill, paddle: Paddle, rival: Paddle, balls: tuple[Ball, Ball]) -> float:
        coming = sorted(filter(paddle.faces, balls), key=lambda ball: ticks_to_reach(paddle, ball))
        if not coming:
            return WIDTH / 2
        first, *later = coming
        spot = expected_x(skill, paddle, first) + self.dice.between(-1, 1) * skill.error * first.speed
        if not skill.places_shots:
            return spot
        # Standing to one side of the ball sends it to the other. A second ball matters more than that.
        lean_right = expected_x(skill, paddle, later[0]) > spot if later else rival.x > spot
        return spot + (PLACING if lean_right else -PLACING)


def ticks_to_reach(paddle: Paddle, ball: Ball) -> float:
    """How soon a coming ball will be at the paddle's baseline."""
    return paddle.distance_to(ball) / (abs(ball.along) * ball.speed)


def expected_x(skill: Skill, paddle: Paddle, ball: Ball) -> float:
    """Where a ball will meet the paddle, or as far along its path as this level can see."""
    distance = max(0, paddle.distance_to(ball) - PADDLE_RADIUS - BALL_RADIUS)
    return ball.x_after(min(distance, skill.foresight))
