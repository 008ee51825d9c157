"""The kind of surface that pygame would make of a picture file, by its header; and writing a PNG."""

import struct
import zlib

import pygame

PNG = b"\x89PNG\r\n\x1a\n"
PNG_GREY, PNG_RGB, PNG_PALETTE, PNG_GREY_ALPHA, PNG_RGBA = 0, 2, 3, 4, 6
GIF_CONTROL_BLOCK = b"\x21\xf9\x04"
SPARE_KEYS = [(255, 0, blue) for blue in range(255, -1, -1)]


def to_surface(content: bytes, picture: pygame.Surface) -> pygame.Surface:
    """The browser gives only RGBA, but programs rely on a GIF's colour key surviving `convert()`."""
    if content.startswith(PNG) and content[25] in (PNG_GREY_ALPHA, PNG_RGBA):
        return picture
    alphas = pygame.image.tobytes(picture, "RGBA")[3::4]
    if alphas.count(255) == len(alphas):
        return without_alpha(picture)
    key = _colour_key(content)
    if key is None or alphas.count(255) + alphas.count(0) < len(alphas):
        return picture
    solid = pygame.mask.from_surface(picture)
    key = next((each for each in (key, *SPARE_KEYS) if not _has_colour(picture, solid, each)), key)
    keyed = without_alpha(solid.to_surface(setsurface=picture, surface=picture.copy(), unsetcolor=key))
    keyed.set_colorkey(key)
    return keyed


def without_alpha(picture: pygame.Surface) -> pygame.Surface:
    return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.get_size(), "RGB")


def _has_colour(picture: pygame.Surface, solid: pygame.Mask, colour: tuple[int, ...]) -> bool:
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1, 255)).overlap(solid, (0, 0)) is not None


def _colour_key(content: bytes) -> tuple[int, ...] | None:
    if content.startswith(b"GIF"):
        colours = 2 << (content[10] & 7) if content[10] & 0x80 else 0
        palette, blocks = content[13 : 13 + 3 * colours], content[13 + 3 * colours :]
        return _entry(palette, blocks[blocks.find(GIF_CONTROL_BLOCK) + 6])
    if not content.startswith(PNG):
        return None
    clear = _png_chunk(content, b"tRNS")
    if content[25] == PNG_PALETTE:
        return _entry(_png_chunk(content, b"PLTE"), clear.index(0)) if clear.count(0) == 1 else None
    return tuple(clear[1::2]) if content[25] == PNG_RGB else None


def _entry(palette: bytes, index: int) -> tuple[int, ...]:
    return tuple(palette[3 * index : 3 * index + 3]) or SPARE_KEYS[0]


def _png_chunk(content: bytes, name: bytes) -> bytes:
    at = len(PNG)
    while at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind == name:
            return content[at + 8 : at + 8 + length]
        at += length + 12
    return b""


def to_png(surface: pygame.Surface) -> bytes:
    width, height = surface.get_size()
    has_alpha = surface.get_flags() & pygame.SRCALPHA
    pixels = pygame.image.tobytes(surface, "RGBA" if has_alpha else "RGB")
    pitch = width * (4 if has_alpha else 3)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, 8, PNG_RGBA if has_alpha else PNG_RGB),
        b"IDAT" + zlib.compress(b"".join(b"\0" + pixels[y * pitch : (y + 1) * pitch] for y in range(height))),
        b"IEND",
    )
    return PNG + b"".join(
        (len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks
    )
