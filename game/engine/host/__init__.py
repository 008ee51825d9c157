"""Where a game runs: in the page, or with no screen for tests and menu pictures."""

from game.engine.host.base import Display, Host, Listener, Message

__all__ = ["Display", "Host", "Listener", "Message"]
