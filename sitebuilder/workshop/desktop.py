"""What a game that is downloaded from the Studio needs, beside the engine, to run on a desktop."""

from sitebuilder.parts.fonts import canvas_font
from sitebuilder.project import ASSETS, ROOT, read_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import zipped


def desktop_files() -> dict[str, bytes]:
    pictures = read_tree(ASSETS, "pictures/*")
    files = {
        "main.py": (ASSETS / "desktop/main.py").read_bytes(),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
        "assets/canvas.ttf": canvas_font().read_bytes(),
        "assets/canvas-LICENSE.txt": (node.package("@fontsource/nunito") / "LICENSE").read_bytes(),
        **{f"assets/{path}": content for path, content in pictures.items()},
    }
    return {"desktop.zip": zipped(files)}
