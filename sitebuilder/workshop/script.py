"""The workshop's one script, with its stylesheet, its icons and the sandbox's worker inside."""

from sitebuilder.errors import BuildError
from sitebuilder.parts import page
from sitebuilder.parts.message_shapes import message_shapes
from sitebuilder.project import WEB
from sitebuilder.toolchain import node
from sitebuilder.toolchain.bundles import bundle


def workshop_script() -> bytes:
    built = {
        "style": bundle(WEB / "css/workshop/main.css"),
        "icons": page.further_icon_sprite(page.WORKSHOP),
        "worker": bundle(WEB / "sandbox/main.js"),
        "gameMessages": message_shapes(),
    }
    return page.later_script(page.WORKSHOP, built)


def script_licences() -> dict[str, bytes]:
    """The licence of each npm package that is inside the script, by its name."""
    return {name: _licence(name) for name in page.later_bundle(page.WORKSHOP).packages}


def _licence(package: str) -> bytes:
    files = sorted(path for path in node.package(package).iterdir() if path.name.upper().startswith("LICEN"))
    if not files:
        raise BuildError(f"The npm package {package} has no licence file, so the site cannot carry it.")
    return b"\n\n".join(file.read_bytes() for file in files)
