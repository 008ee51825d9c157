"""Runs Battleship."""

from game.battleship import GAME
from game.battleship.view import BattleshipView
from game.engine.host import Host
from game.engine.play import TurnSession, run


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TurnSession(GAME, BattleshipView, host))
