"""A SCORM package of exercises as files, and what a teacher may set."""

import json
from xml.etree import ElementTree

import pytest

from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.site import assemble
from sitebuilder.targets.homework import KIT, Homework, homework_kit, homework_package
from sitebuilder.toolchain.archives import unzipped


def solutions_in(course):
    return {f"{each['game']}-{each['number']}": each["solution"] for each in json.loads(course)["exercises"]}


def test_the_command_packs_only_the_set_and_leaves_solutions_out_if_told(tmp_path):
    out = tmp_path / "set.zip"
    arguments = ["--scorm", "tetris-2, Tetris-1,tetris-2", "--out", str(out), "--lang", "ru"]
    assert main(["build", *arguments, "--no-solutions"]) == 0
    files = unzipped(out.read_bytes())
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {each.get("href") for each in manifest.iterfind(".//{*}file")} == files.keys()
    assert {each.text for each in manifest.iterfind(".//{*}title")} == {"Упражнения: tetris-2, tetris-1"}
    assert list(solutions_in(files["exercises.json"]).items()) == [("tetris-2", None), ("tetris-1", None)]
    assert [path for path, content in files.items() if b"4: 2000}" in content] == []

    files = unzipped(homework_package(assemble(["tetris"]), Homework.of("tetris-1")))
    assert "4: 2000}" in solutions_in(files["exercises.json"])["tetris-1"]["rules.py"]


def test_a_site_without_solutions_has_none_in_its_kit():
    kit = homework_kit(assemble(["tetris"], solutions=False))[KIT]
    assert list(solutions_in(kit).values()) == [None] * 5


@pytest.mark.parametrize(
    ("written", "pass_mark", "reason"),
    [
        ("tetris-99", None, "That game has tetris-1, tetris-2"),
        ("tetris-1,snake", None, "snake is no exercise"),
        ("chess-1", None, "chess"),
        (" , ", None, "at least one"),
        ("tetris-1", 0, "from 1 to 100"),
    ],
)
def test_a_bad_set_is_refused_at_build_time(written, pass_mark, reason):
    with pytest.raises(BuildError, match=reason):
        Homework.of(written, pass_mark)
