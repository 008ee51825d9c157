"""The site as one HTML file, which plays from a disk with no server and no network."""

import base64
import gzip
import posixpath

from sitebuilder.server import CONTENT_TYPES
from sitebuilder.site import Site
from sitebuilder.toolchain.cache import cached_bytes, fingerprint

# The page shows these by their address, so they stay as they are.
SHOWN_TYPES = {
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": CONTENT_TYPES[".svg"],
    ".txt": "text/plain;charset=utf-8",
    ".webp": CONTENT_TYPES[".webp"],
    ".woff2": CONTENT_TYPES[".woff2"],
}
SLOW_TO_COMPRESS_BYTES = 500_000
DIGITS = bytes(code for code in range(ord("("), ord("~") + 1) if chr(code) not in "<\\")
"""Those that need no escaping in the page's JSON."""
PYTHONS_DIGITS = bytes(base64.b85encode(digit.to_bytes(4))[-1] for digit in range(85))


def single_file(site: Site) -> bytes:
    """The whole site, with every file inside the page."""
    files = {name: _embedded(name, content) for name, content in site.files.items()}
    stylesheet = site.stylesheet(lambda font: str(_embedded(font, site.fonts[font])["url"]))
    head = f'<style>{stylesheet}</style>\n<link rel="icon" href="{files["icon.svg"]["url"]}">'
    # esbuild escapes the script's closing tag; an opening comment can also swallow it.
    script = site.script.replace("<!--", "\\x3c!--")
    scripts = f"<script>{site.browser_check}</script>\n<script>{script}</script>"
    return site.html(head=head, script=scripts, files=files).encode()


def _embedded(name: str, content: bytes) -> dict[str, object]:
    if content_type := SHOWN_TYPES.get(posixpath.splitext(name)[1]):
        return {"url": _data_url(content_type, content), "bytes": len(content)}
    return {"url": "", "bytes": len(content), "packed": _packed(content).decode()}


def to_base85(content: bytes) -> bytes:
    """A sixteenth shorter than base 64."""
    return base64.b85encode(content).translate(bytes.maketrans(PYTHONS_DIGITS, DIGITS))


def _packed(content: bytes) -> bytes:
    def pack() -> bytes:
        return to_base85(gzip.compress(content, mtime=0))

    is_slow = len(content) >= SLOW_TO_COMPRESS_BYTES
    return cached_bytes("base85", fingerprint(content), pack) if is_slow else pack()


def _data_url(content_type: str, content: bytes) -> str:
    return f"data:{content_type};base64,{base64.b64encode(content).decode()}"
