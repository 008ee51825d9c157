"""The entry point in the browser: runs one game after another, importing each when its route is opened."""

import gc
from importlib import import_module

from game.engine.host.browser import BrowserHost


async def main() -> None:
    """Serve the page while it is open. A game that fails is reported, and the next one still runs."""
    host = BrowserHost()
    while True:
        game_id = await host.next_game()
        with host.reporting_crashes():
            await import_module(f"game.{game_id}.main").main(host)
        # WebAssembly's memory never shrinks, so one game's pictures must go before the next draws its own.
        # A session and its view refer to each other, and only a collection frees such a pair.
        gc.collect()
        gc.freeze()  # What is left is code and tables, which later collections need not visit.
