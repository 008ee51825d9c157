"""Turns presses and held controls into each tick's actions."""

from game.engine.model import Repeat

OPPOSITES = (("left", "right"), ("right", "left"), ("up", "down"), ("down", "up"))


def _opposite(action: str) -> str | None:
    return next((action.removesuffix(one) + other for one, other in OPPOSITES if action.endswith(one)), None)


class Keypad:
    """Presses are queued, so that one shorter than a frame still counts, and in the order made."""

    def __init__(self) -> None:
        self.pressed: list[str] = []
        self._held: dict[str, tuple[Repeat, int]] = {}
        """Each held action, oldest first, with the ticks that it has been held."""

    def press(self, action: str, repeat: Repeat | None = None) -> None:
        """Queue an action; with a repeat, also hold it until it is released."""
        self.pressed.append(action)
        self.release(action)
        if repeat:
            self._held[action] = repeat, 0

    def release(self, action: str) -> None:
        """Stop repeating an action."""
        self._held.pop(action, None)

    def release_all(self) -> None:
        """Forget everything: a key let go in another window sends no word."""
        self.pressed.clear()
        self._held.clear()

    def take(self) -> list[str]:
        """One tick's actions. Of two opposite keys held together, the newer one repeats."""
        actions, self.pressed = self.pressed, []
        order = list(self._held)
        for place, action in enumerate(order):
            repeat, ticks = self._held[action]
            self._held[action] = repeat, ticks + 1
            if _opposite(action) not in order[place:]:
                actions += [action] * (repeat.count(ticks) - repeat.count(ticks - 1))
        return actions
