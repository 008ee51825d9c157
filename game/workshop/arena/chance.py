"""Chance that a bot cannot work out. The engine's `Dice` hold 32 bits, which a few throws give away."""

import json
from dataclasses import dataclass
from hashlib import sha256

from game.engine.model import Dice

SEED_DIGITS = 12


def digest(*parts: object) -> str:
    """A one-way hash of plain data."""
    return sha256(json.dumps(parts).encode()).hexdigest()


def seed_from(*parts: object) -> int:
    return int(digest(*parts)[:SEED_DIGITS], 16)


@dataclass
class SecretDice(Dice):
    """No throw tells anything of another."""

    secret: str = ""

    def fraction(self) -> float:
        self.counter += 1
        return seed_from(self.secret, self.counter) / (1 << 4 * SEED_DIGITS)
