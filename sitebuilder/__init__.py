"""The `igroteka` command. `site.assemble` makes a site's parts; `build.build_site` writes them out."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
