"""Runs Fifteen."""

from game.engine.host import Host
from game.engine.play import TurnSession, run
from game.fifteen import GAME
from game.fifteen.view import FifteenView


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TurnSession(GAME, FifteenView, host))
