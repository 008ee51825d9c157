"""The served folder: the last whole build, under a fresh draft of its quick parts."""

import threading
import traceback
from dataclasses import replace
from pathlib import Path

from sitebuilder.build import DOWNLOADS, example_page, single_files
from sitebuilder.errors import BuildError
from sitebuilder.parts.games import game_sources
from sitebuilder.project import WEB
from sitebuilder.serve.announcer import Announcer
from sitebuilder.site import Site, redrafted
from sitebuilder.targets.homework import homework_kit
from sitebuilder.targets.hosted import hosted_files
from sitebuilder.targets.output import write_file
from sitebuilder.targets.scorm import PACKER, packer_files
from sitebuilder.toolchain.bundles import bundle
from sitebuilder.toolchain.cache import fingerprint
from sitebuilder.toolchain.tools import say

# A game under way shows neither of the first two, and the others only hold its source as bytecode.
UNSEEN_IN_PLAY = ("cards/", "lessons/", "game.apk", "workshop/python.zip")


class Preview:
    """Writes each new state of the site, with no service worker, and tells the open pages."""

    def __init__(self, folder: Path) -> None:
        self.announcer = Announcer()
        self._folder = folder
        self._whole: Site | None = None
        self._turn = threading.Lock()

    def refresh(self, whole: Site | None = None) -> bool:
        """Serve the sources as they are now, over a new whole build if given one. Say if that worked."""
        try:
            with self._turn:
                self._whole = whole or self._whole
                if self._whole is None:
                    return True
                site = redrafted(self._whole)
                self._publish(site)
            if whole:  # No open page is waiting for these, and the next edit must not.
                for path, content in (single_files(site) | packer_files(site) | homework_kit(site)).items():
                    write_file(self._folder / path, content)
        except Exception as error:  # A half-made edit can raise anything, and the server must outlive it.
            say(str(error) if isinstance(error, BuildError) else traceback.format_exc())
            say("The last good site is still served.")
            return False
        return True

    def _publish(self, site: Site) -> None:
        stamps = {"release": site.release, "play": _play_stamp(site)}
        attributes = " ".join(f'data-{name}="{stamp}"' for name, stamp in stamps.items())
        head = f"<script {attributes}>{bundle(WEB / 'js/serve/reload.js')}</script>"
        files = example_page(site) | hosted_files(site, head=head, packer=PACKER, **DOWNLOADS)
        # Nothing is deleted, because an open page may still ask for its own files.
        for path, content in files.items():
            if not (path.startswith("files/") and (self._folder / path).exists()):
                write_file(self._folder / path, content)
        self.announcer.announce(stamps)


def _play_stamp(site: Site) -> str:
    """A name that changes whenever a game under way would."""
    seen = {name: content for name, content in site.files.items() if not name.startswith(UNSEEN_IN_PLAY)}
    return fingerprint(replace(site, files=seen).release, game_sources([game["id"] for game in site.games]))
