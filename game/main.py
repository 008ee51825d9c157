"""The entry point in the browser: runs one game after another, importing each when its route is opened."""

from importlib import import_module

from game.engine.host.browser import BrowserHost


async def main() -> None:
    """Serve the page while it is open. A game that fails is reported, and the next one still runs."""
    host = BrowserHost()
    while True:
        game_id = await host.next_game()
        with host.reporting_crashes():
            await import_module(f"game.{game_id}.main").main(host)
