"""The one set of colours. The canvas reads it here, and the build turns it into CSS variables."""

from dataclasses import dataclass


# Compared by identity: every look-up of a sprite hashes its palette.
@dataclass(frozen=True, eq=False)
class Palette:
    """Colours by what they are for, then the hues of the pieces."""

    page: str
    """Behind everything."""
    surface: str
    """Cards and buttons."""
    sunken: str
    """Trays, wells and open cells."""
    line: str
    ink: str
    muted: str
    """Quiet text."""
    accent: str
    on_accent: str
    focus: str
    """The keyboard's cursor."""
    wood: str
    wood_dark: str
    felt: str
    water: str
    grass: str
    black: str
    white: str
    red: str
    orange: str
    yellow: str
    green: str
    teal: str
    blue: str
    purple: str

    @property
    def is_dark(self) -> bool:
        """Whether this is light on dark."""
        return self.ink > self.page


LIGHT = Palette(
    page="#f7f2e8", surface="#fffdf8", sunken="#ebe2d0", line="#dcd0ba", ink="#302a24", muted="#675c50",
    accent="#b04a22", on_accent="#ffffff", focus="#1f63c6", wood="#ecd3a5", wood_dark="#b08355",
    felt="#3f8a66", water="#bfe0e6", grass="#c5dc9c", black="#2b2826", white="#fcf8ef", red="#d5493c",
    orange="#ec8b34", yellow="#f0c23e", green="#5aa552", teal="#33a5a5", blue="#4180cf", purple="#9566bd",
)  # fmt: skip
DARK = Palette(
    page="#1f1c19", surface="#2d2925", sunken="#38322c", line="#4b433a", ink="#f1e9dc", muted="#b9ad9c",
    accent="#f09564", on_accent="#24150c", focus="#86b9ff", wood="#c4a676", wood_dark="#82603d",
    felt="#32705a", water="#1f4654", grass="#3b5231", black="#1b1918", white="#f1eadb", red="#e5645a",
    orange="#f0984a", yellow="#ecc552", green="#6cb664", teal="#48b8b6", blue="#6299e0", purple="#ab82d0",
)  # fmt: skip
