"""The notices of everything from other people that the site carries."""

from collections.abc import Mapping
from pathlib import Path

from sitebuilder.project import ROOT, read_tree
from sitebuilder.toolchain import node

NOTICE = """\
Igroteka is under the MIT licence. The site also carries these works of other people:

Pyodide         MPL 2.0      https://github.com/pyodide/pyodide       https://mozilla.org/MPL/2.0/
Python          PSF licence  https://www.python.org/                  https://docs.python.org/3/license.html
Emscripten      MIT          https://github.com/emscripten-core/emscripten/blob/main/LICENSE
pygame-ce       LGPL 2.1     https://github.com/pygame-community/pygame-ce
SDL, SDL_ttf    zlib         https://www.libsdl.org/
FreeType        FTL          https://freetype.org/
Nunito          OFL 1.1      https://github.com/googlefonts/nunito
Lucide          ISC          https://lucide.dev/
fflate          MIT          https://github.com/101arrowz/fflate

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
pygame-ce is a separate file, pygame.zip, that you may replace. Igroteka's sitebuilder/runtime/ names its
source and builds it. It also removes from Pyodide what that pygame-ce does not use.
"""


def licences_text(pygame_folder: Path, further: Mapping[str, bytes] | None = None) -> bytes:
    """The list of works, followed by each licence that comes with one."""
    texts = {
        "Igroteka": (ROOT / "LICENSE").read_bytes(),
        "Nunito": (node.package("@fontsource/nunito") / "LICENSE").read_bytes(),
        "Lucide": (node.package("lucide-static") / "LICENSE").read_bytes(),
        "fflate": (node.package("fflate") / "LICENSE").read_bytes(),
        **read_tree(pygame_folder / "licences"),
        **(further or {}),
    }
    sections = (f"\n\n===== {name} =====\n\n{text.decode(errors='replace')}" for name, text in texts.items())
    return (NOTICE + "".join(sections)).encode()
