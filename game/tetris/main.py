"""Runs Tetris."""

from game.engine.host import Host
from game.engine.play import TickSession, run
from game.tetris import GAME
from game.tetris.view import TetrisView


async def main(host: Host) -> None:
    """Hand the game's parts to the loop."""
    await run(TickSession(GAME, TetrisView, host))
