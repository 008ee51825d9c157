"""What lets the hosted site work with no network and install as an app."""

import io
from collections.abc import Mapping

from game.engine.palette import LIGHT
from sitebuilder.parts.content import to_json
from sitebuilder.project import WEB
from sitebuilder.site import Site
from sitebuilder.targets.hosted import hashed_path, hosted_files, integrity
from sitebuilder.toolchain.bundles import bundle
from sitebuilder.toolchain.cache import cached_bytes, fingerprint

WORKER = "sw.js"
MANIFEST = "app.webmanifest"
ICON_SIDES = (192, 512)


def offline_files(site: Site, extras: Mapping[str, bytes], **facts: object) -> dict[str, bytes]:
    """The hosted site's files by path, with these extras, the web manifest and, last, the service worker."""
    pictures = [_app_icon(site.files["icon.svg"], side) for side in ICON_SIDES]
    icons = {
        hashed_path(f"icon-{side}.png", png): png for side, png in zip(ICON_SIDES, pictures, strict=True)
    }
    head = (
        f'<link rel="manifest" href="{MANIFEST}">\n<link rel="apple-touch-icon" href="{next(iter(icons))}">'
    )
    files = {
        **extras,
        **icons,
        MANIFEST: _manifest(list(icons)),
        **hosted_files(site, head=head, worker=WORKER, **facts),
    }
    digests = {path: integrity(content) for path, content in files.items()}
    release = {"name": fingerprint(files), "stamp": site.release, "files": digests}
    worker = f"const RELEASE = {to_json(release).decode()};\n{bundle(WEB / 'worker/worker.js')}"
    return files | {WORKER: worker.encode()}


def _manifest(icon_paths: list[str]) -> bytes:
    icons = [
        {"src": path, "sizes": f"{side}x{side}", "type": "image/png"}
        for side, path in zip(ICON_SIDES, icon_paths, strict=True)
    ]
    colours = {"background_color": LIGHT.page, "theme_color": LIGHT.page}
    return to_json(
        {"name": "Igroteka", "start_url": "./", "display": "standalone", "icons": icons, **colours}
    )


def _app_icon(svg: bytes, side: int) -> bytes:
    def draw() -> bytes:
        import pygame

        png = io.BytesIO()
        pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(svg), (side, side)), png, "png")
        return png.getvalue()

    return cached_bytes("app-icons", fingerprint(svg, str(side)), draw)
