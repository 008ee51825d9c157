"""The workshop's one script, with its stylesheet, its icons and the sandbox's worker inside."""

from sitebuilder.parts import page
from sitebuilder.parts.content import to_json
from sitebuilder.parts.message_shapes import message_shapes
from sitebuilder.project import WEB
from sitebuilder.toolchain.bundles import bundle


def workshop_script() -> bytes:
    built = {
        "style": bundle(WEB / "css/workshop/main.css"),
        "icons": page.workshop_icon_sprite(),
        "worker": bundle(WEB / "sandbox/main.js"),
        "gameMessages": message_shapes(),
    }
    return b"{const BUILT = %b;\n%b}" % (to_json(built), page.workshop_bundle().code.encode())
