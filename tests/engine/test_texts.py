"""The twelve speak every language, and a new game may speak only English. Blanks and plurals agree."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from game import catalog
from game.engine.describe import describe
from sitebuilder.parts.content import content_files, texts_in
from tests.twelve import TWELVE

ROOT = Path(__file__).parents[2]
FILES = content_files(catalog.GAME_IDS)
TEXT_FILES = sorted((ROOT / "assets/texts").rglob("*.toml"))
FOLDERS = {path.parent.relative_to(ROOT / "assets").as_posix() for path in TEXT_FILES}
TEXTS = {
    language: {
        key: text for folder in FOLDERS for key, text in texts_in(language, folder, catalog.GAME_IDS).items()
    }
    for language in ("en", "ru", "zh")
}
SOUNDS = json.loads(FILES["sounds.json"])
NAMESPACES = "|".join(path.stem for path in TEXT_FILES)


def has_text(key):
    return key in TEXTS["en"] or f"common.{key.partition('.')[2]}" in TEXTS["en"]


def keys_in(table):
    return {key: keys_in(value) if isinstance(value, dict) else None for key, value in table.items()}


@pytest.mark.parametrize("language", ["ru", "zh"])
def test_only_a_new_game_falls_back_on_english(language):
    for path in TEXT_FILES:
        if path.stem in TWELVE or path.stem not in catalog.GAME_IDS:
            tables = tomllib.loads(path.read_text(encoding="utf-8"))
            assert keys_in(tables[language]) == keys_in(tables["en"]), path.name


@pytest.mark.parametrize("language", ["ru", "zh"])
def test_translations_match_the_english(language):
    assert TEXTS[language].keys() == TEXTS["en"].keys()
    for key, english in TEXTS["en"].items():
        translated = TEXTS[language][key]
        assert type(translated) is type(english), key
        assert set(re.findall(r"\{(\w+)", str(translated))) <= set(re.findall(r"\{(\w+)", str(english))), key
        assert translated, key


@pytest.mark.parametrize(("language", "forms"), [("en", 2), ("ru", 3), ("zh", 1)])
def test_plurals_have_the_languages_forms(language, forms):
    for key, text in TEXTS[language].items():
        for plural in re.findall(r"\{\w+(\|[^}]*)\}", str(text)):
            assert plural.count("|") == forms, key


def test_every_key_in_the_source_exists():
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("web/js/**/*.js"), ROOT / "web/index.tmpl"]
    pattern = rf'"((?:{NAMESPACES})\.[a-z_0-9.]*[a-z0-9])"'
    keys = {key for path in sources for key in re.findall(pattern, path.read_text(encoding="utf-8"))}
    assert len(keys) > 200
    file_names = {key for key in keys if key.endswith((".py", ".html", ".csv", ".zip", ".js", ".json"))}
    assert [key for key in keys - file_names if not has_text(key) and key not in SOUNDS] == []


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_all_that_a_game_declares_has_words(game_id):
    declared = describe(catalog.load(game_id))
    options = [
        option for option in declared["options"] if not option["hidden"] and option["kind"] != "picture"
    ]
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game" / game_id).rglob("*.py"))
    needed = [
        *("title", "tagline", "rules", "how"),
        *(f"option.{option['name']}" for option in options),
        *(
            f"choice.{each['name']}.{value}"
            for each in options
            for value in each.get("values", ())
            if not value.isdigit()
        ),
        *(f"preset.{preset['name']}" for preset in declared["presets"]),
        *(f"control.{control['name']}" for control in declared["controls"] if control["place"]),
        *(f"status.{name}" for name in declared["status"] if not name.startswith("side")),
        *(f"result.{reason}" for reason in re.findall(r'Outcome\([^"\n]*, "(\w+)"\)', source)),
    ]
    assert [key for key in needed if not has_text(f"{game_id}.{key}")] == []
