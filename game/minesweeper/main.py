"""Runs Minesweeper."""

from game.engine.host import Host
from game.engine.play import TurnSession, run
from game.minesweeper import GAME
from game.minesweeper.view import MinesweeperView


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TurnSession(GAME, MinesweeperView, host))
