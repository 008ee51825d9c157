"""Reading what `build --add` is given."""

import io
import json
import re
import struct
import unicodedata
import zipfile
from urllib.parse import quote

import pytest

from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.project import WEB, write_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.workshop.added import read_programs, route_name, trees

CODE = "import ball\nprint('привет')\n"
CLEAN = {"main.py": CODE.encode(), "ball.py": b"", "art/мяч.png": b"\x89PNG\r\n"}
LITTER = dict.fromkeys(
    (
        *(".git/HEAD", ".env", ".DS_Store", "art/Thumbs.db", "__pycache__/ball.pyc", "venv/main.py"),
        *("env/pyvenv.cfg", "env/bin/activate", "site/.igroteka-files", "site/index.html"),
    ),
    b"litter",
)
GAME = {
    "igroteka.json": b'{"version": 1, "game": "my_game", "name": "Old"}',
    "game/my_game/main.py": b"own",
    "assets/texts/my_game.toml": b"[en]",
}


def files_of(path):
    [program] = read_programs([path])
    return {name: data.removeprefix(b"\xef\xbb\xbf") for name, data in unzipped(program.archive).items()}


def saved(path, content):
    path.write_bytes(content)
    return path


def refusal(*paths):
    with pytest.raises(BuildError) as raised:
        read_programs(paths)
    assert str(paths[-1]) in str(raised.value)
    return str(raised.value)


def zip_with_names_in(encoding, files):
    """As an archiver writes it that does not mark its names as UTF-8."""
    stand_ins = {
        f"^{number:02}".ljust(len(name.encode(encoding)), "~"): name for number, name in enumerate(files)
    }
    archive = zipped({stand_in: files[name] for stand_in, name in stand_ins.items()})
    for stand_in, name in stand_ins.items():
        archive = archive.replace(stand_in.encode(), name.encode(encoding))
    return archive


@pytest.mark.parametrize(
    "content",
    [
        CODE.encode(),
        CODE.replace("\n", "\r\n").encode("utf-8-sig"),
        CODE.replace("\n", "\r\n").encode("utf-16"),
        CODE.replace("\n", "\r").encode(),
    ],
)
def test_a_lone_file_is_the_program_however_it_was_saved(tmp_path, content):
    assert files_of(saved(tmp_path / "Snake.PY", content)) == {"main.py": CODE.encode()}


def test_a_coding_line_is_believed_and_an_unnamed_code_page_is_refused(tmp_path):
    declared = f"# coding: cp1251\n{CODE}"
    assert files_of(saved(tmp_path / "a.py", declared.encode("cp1251"))) == {"main.py": declared.encode()}
    assert "Save it as UTF-8" in refusal(saved(tmp_path / "a.py", CODE.encode("cp1251")))


@pytest.mark.parametrize("wrapper", ["", "Pong/", "Pong/Pong/"])
def test_a_folder_and_its_zips_give_the_same_files(tmp_path, wrapper):
    files = {wrapper + name: content for name, content in (CLEAN | LITTER).items()}
    write_tree(tmp_path / "pong", files)
    on_a_mac = {unicodedata.normalize("NFD", name): files[name] for name in files} | {
        "__MACOSX/._main.py": b""
    }
    with_backslashes = {name.replace("/", "\\"): files[name] for name in files}
    assert files_of(tmp_path / "pong") == CLEAN
    for archive in (
        zipped(files),
        zip_with_names_in("utf-8", on_a_mac),
        zip_with_names_in("cp866", with_backslashes),
    ):
        assert files_of(saved(tmp_path / "pong.zip", archive)) == CLEAN


@pytest.mark.parametrize(("page", "name"), [("cp866", "мяч.png"), ("gbk", "小球.png"), ("cp437", "Bär.png")])
def test_a_windows_zip_s_names_are_read_as_the_code_writes_them(tmp_path, page, name):
    files = {"main.py": f"load('{name}')".encode(), name: b"picture"}
    assert files_of(saved(tmp_path / "a.zip", zip_with_names_in(page, files))) == files


def test_only_the_student_s_part_of_a_downloaded_game_is_taken(tmp_path):
    ours = {"main.py": b"", "game/engine/play.py": b"changed", "game/my_game2/a.py": b"", "LICENSE": b""}
    files = files_of(saved(tmp_path / "Race.zip", zipped({f"Race/{k}": v for k, v in (GAME | ours).items()})))
    assert files.keys() == GAME.keys()
    assert json.loads(files["igroteka.json"]) == {"version": 1, "game": "my_game", "name": "Race"}


def test_the_code_is_neither_run_nor_parsed(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\n".encode()
    write_tree(tmp_path / "a", {"main.py": code, "sitecustomize.py": code, "newer.py": b"type X = ("})
    assert len(files_of(tmp_path / "a")) == 3
    assert not (tmp_path / "ran").exists()


def test_names_are_those_that_the_page_reads_in_an_address():
    titles = [
        "Snake",
        "My Game v1.2",
        "Змейка Ёж",
        "贪吃蛇",
        "Ｐｏｎｇ",
        "snake (1)",
        "Go!",
        "c++ & 100%",
        "why? not",
        "ΟΔΟΣ",
    ]
    names = [route_name(title) for title in titles]
    assert names[:5] == ["snake", "my game v1.2", "змейка ёж", "贪吃蛇", "pong"]
    typed = [title.replace("?", " ") for title in titles]
    script = f"""const {{ readRoute }} = await import({json.dumps((WEB / "js/common/links.js").as_uri())});
        const hashes = {json.dumps([f"#/by/{quote(each)}" for each in names + typed])};
        console.log(JSON.stringify(hashes.map((hash) => readRoute(hash, () => false).path)));"""
    read = json.loads(node.run_node("node", ["--input-type=module", "-e", script], "It failed."))
    assert read == [["by", name] for name in names * 2]


def test_a_folder_keeps_its_whole_name_even_as_a_dot(tmp_path, monkeypatch):
    write_tree(tmp_path / "Pong 1.5", CLEAN)
    monkeypatch.chdir(tmp_path / "Pong 1.5")
    [program] = read_programs(["."])
    assert (program.title, program.name) == ("Pong 1.5", "pong 1.5")
    assert re.fullmatch(r"workshop/by/\w+\.zip", program.file, re.ASCII)


def test_two_of_one_name_are_refused(tmp_path):
    write_tree(tmp_path, {"a/Ёж.py": b"", "b/ёж/main.py": b""})
    assert "would both be at #/by/ёж" in refusal(tmp_path / "a/Ёж.py", tmp_path / "b/ёж")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", zipped({"snake.py": b""}), "no main.py"),
        ("a.zip", zipped({"a/main.py": b"", "b/main.py": b""}), "no main.py"),
        ("a.zip", zipped({}), "no main.py"),
        ("a.zip", zipped(CLEAN)[:-30], "damaged"),
        ("a.zip", zipped({"main.py": b"", "../b.py": b""}), "cannot hold a file named '../b.py'"),
        ("a.zip", zipped({"main.py": b"", "./main.py": b""}), "two files named main.py"),
        ("a.zip", zipped({"main.py": b""} | {f"{n}": b"" for n in range(500)}), "more than 500 files"),
        ("a.zip", zipped(GAME | {"igroteka.json": b'{"version": 2}'}), "newer Studio"),
        ("a.zip", zipped(GAME | {"igroteka.json": b'{"version": 1, "game": "engine"}'}), "json is damaged"),
        ("a.zip", zipped({"igroteka.json": GAME["igroteka.json"]}), "no game/my_game/main.py"),
        ("a.rar", b"", "give a .py file, a folder or a .zip"),
        ("!!!.py", b"", "cannot go in an address"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_added_is_refused_with_its_cause(tmp_path, name, content, cause):
    assert cause in refusal(saved(tmp_path / name, content))


def test_a_bomb_is_refused_whether_or_not_it_states_its_size(tmp_path):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("main.py", bytes(size := 40 * 2**20))
    assert "more than 32 MB" in refusal(saved(tmp_path / "a.zip", buffer.getvalue()))
    lying = buffer.getvalue().replace(struct.pack("<I", size), struct.pack("<I", 10))
    assert "damaged" in refusal(saved(tmp_path / "a.zip", lying))


def test_a_link_may_lead_only_to_a_file_inside_the_folder(tmp_path):
    write_tree(tmp_path, {"a/main.py": b"own", "other.txt": b"not theirs"})
    (link := tmp_path / "a/link").symlink_to("main.py")
    assert files_of(tmp_path / "a")["link"] == b"own"
    for target, cause in (
        ("../other.txt", "out of the folder"),
        ("..", "out of the folder"),
        (".", "plain folder"),
    ):
        link.unlink()
        link.symlink_to(target)
        assert cause in refusal(tmp_path / "a")


def test_the_limits_are_the_studio_s():
    limits = (WEB / "js/workshop/work/limits.js").read_text(encoding="utf-8")
    assert f"files: {trees.MOST_FILES}, megabytes: {trees.MOST_MEGABYTES} " in limits


def test_the_command_refuses_before_it_writes_anything(tmp_path, capsys):
    assert main(["build", "--out", str(tmp_path / "site"), "--add", str(tmp_path / "none.py")]) == 1
    assert "none.py: No such file" in capsys.readouterr().err
    assert not list(tmp_path.glob("site/*"))
    assert main(["build", "--scorm", "snake", "--add", "a.py"]) == 1
    assert "--add" in capsys.readouterr().err
