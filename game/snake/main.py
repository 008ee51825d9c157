"""Runs Python."""

from game.engine.host import Host
from game.engine.play import TickSession, run
from game.snake import GAME
from game.snake.view import MeadowView


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TickSession(GAME, MeadowView, host))
