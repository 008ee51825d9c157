"""Runs the aquarium."""

from game.aquarium import GAME
from game.aquarium.view import AquariumView
from game.engine.host import Host
from game.engine.play import TickSession, run


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TickSession(GAME, AquariumView, host))
