"""The script of the extras, with its words, stylesheet and icons inside."""

from sitebuilder.parts import page
from sitebuilder.parts.content import LANGUAGES, texts_in
from sitebuilder.project import WEB
from sitebuilder.toolchain.bundles import bundle


def extras_files() -> dict[str, bytes]:
    built = {
        "style": bundle(WEB / "css/extras/main.css"),
        "icons": page.further_icon_sprite(page.EXTRAS),
        "words": {language: texts_in(language, "texts/extras") for language in LANGUAGES},
    }
    return {"extras.js": page.later_script(page.EXTRAS, built)}
