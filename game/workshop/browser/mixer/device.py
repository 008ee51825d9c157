"""Whether the mixer is open, and in which format it reads a buffer."""

import pygame


class Device:
    def __init__(self) -> None:
        self.wanted = (44100, -16, 2)
        self.format: tuple[int, int, int] | None = None

    def require(self) -> tuple[int, int, int]:
        if not self.format:
            raise pygame.error("mixer not initialized")
        return self.format

    def completed(self, frequency: int, size: int, channels: int) -> tuple[int, int, int]:
        if size not in (0, 8, -8, 16, -16, 32):
            raise ValueError(f"unsupported size {size}")
        return frequency or self.wanted[0], size or self.wanted[1], channels or self.wanted[2]


device = Device()
