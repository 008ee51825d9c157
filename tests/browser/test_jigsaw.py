import io
import struct
import zlib

import pygame
from playwright.sync_api import expect

RED, BLUE = (220, 30, 30), (30, 30, 220)
HAND_OVER = """([kind, name, bytes]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], name));
  const event = kind === "drop"
    ? new DragEvent(kind, { dataTransfer: transfer, bubbles: true, cancelable: true })
    : new ClipboardEvent(kind, { clipboardData: transfer, bubbles: true, cancelable: true });
  board.dispatchEvent(event);
}"""
STORED_PICTURES = """async () => {
  const [{ name }] = await indexedDB.databases();
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open(name));
  return answer(database.transaction("pictures").objectStore("pictures").getAllKeys());
}"""


def picture(width, height, kind="png"):
    """Red on the left, blue on the right."""
    surface, file = pygame.Surface((width, height)), io.BytesIO()
    surface.fill(BLUE)
    surface.fill(RED, (0, 0, width // 2, height))
    pygame.image.save(surface, file, kind)
    return file.getvalue()


def turned_clockwise(jpeg):
    """The photo with EXIF orientation 6, as an upright phone writes it."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def black_png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    rows = zlib.compress(bytes(((width + 7) // 8 + 1) * height))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def hand_over(player, kind, name, content):
    player.page.evaluate(HAND_OVER, [kind, name, list(content)])


def play_with(player, kind, content):
    """Drop or paste a picture, and give its name once the new game has begun."""
    before = player.snapshot()["position"]
    hand_over(player, kind, "photo", content)
    player.wait_until(f"s.position !== '{before}'")
    return player.stored("save:jigsaw")["round"]["options"]["picture"]


def homeward(view, count):
    """Where to drag from and to, for the top few pieces of the heap."""
    heaped = [group for group in reversed(view.puzzle.groups) if group.slot is not None]
    return [
        (view.lens.point_of(each.area.centre), view.lens.point_of(each.outline.centre))
        for each in heaped[:count]
    ]


def wait_for_colour(player, point, colour):
    player.page.wait_for_function(
        """([x, y, colour]) => {
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          copy.drawImage(canvas, -x, -y);
          const seen = copy.getImageData(0, 0, 1, 1).data;
          return colour.every((level, index) => Math.abs(seen[index] - level) < 12);
        }""",
        arg=[int(point[0]), int(point[1]), colour],
    )


def test_an_uploaded_photo_is_put_together_with_a_reload_half_way(player):
    player.open("jigsaw?pieces=12")
    player.button("options").click()
    photo = turned_clockwise(picture(2400, 1800, "jpg"))
    player.page.set_input_files(
        ".picture-picker input", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo}
    )
    expect(player.page.get_by_label("Your picture")).to_be_checked(timeout=60_000)
    player.button("apply").click()
    player.wait_until("s.position.startsWith('3x4 ')")

    for start, end in homeward(player.view(), 6):
        player.drag(start, end)
    half_way = player.wait_until("s.moves === 6")["position"]
    player.reload()
    assert player.snapshot()["position"] == half_way
    assert player.page.evaluate("JSON.stringify(localStorage).length") < 5000

    for start, end in homeward(player.view(), 6):
        player.drag(start, end)
    player.wait_until("s.phase === 'over'")
    view = player.view()
    pieces = view.puzzle.cut.pieces
    wait_for_colour(player, view.lens.point_of(pieces[2].home.centre), RED)
    wait_for_colour(player, view.lens.point_of(pieces[9].home.centre), BLUE)


def test_a_finger_wins_from_a_heap_below(phone):
    phone.open("jigsaw?pieces=12&seed=4")
    for start, end in homeward(phone.view(), 12):
        assert start.y > end.y
        phone.touch("touchStart", [start])
        phone.touch("touchMove", [end])
        phone.touch("touchEnd")
    assert phone.wait_until("s.phase === 'over'")["moves"] == 12


def test_a_bad_file_is_refused_by_name_and_the_puzzle_stays(player):
    player.open("jigsaw?seed=1")
    before = player.snapshot()["position"]
    for name, content, reason in [
        ("<b>notes.png", b"Not a picture at all", "is not a picture"),
        ("dot.png", picture(1, 1), "is too small to cut (1×1)"),
        ("ribbon.png", picture(2000, 40), "is too narrow to cut"),
        ("vast.png", black_png(9000, 9000), "is too large (9000×9000)"),
    ]:
        hand_over(player, "drop", name, content)
        player.page.locator(".notice", has_text=f"“{name}” {reason}").wait_for()
    assert player.snapshot()["position"] == before


def test_pictures_that_saves_need_outlast_newer_ones(player):
    player.open("jigsaw?pieces=12")
    played = play_with(player, "paste", picture(64, 48))
    player.drag(*homeward(player.view(), 1)[0])
    player.wait_until("s.moves === 1")
    untouched = [play_with(player, "drop", picture(64, 49 + number)) for number in range(5)]
    assert sorted(player.page.evaluate(STORED_PICTURES)) == sorted([played, *untouched[-3:]])


def test_without_indexeddb_a_picture_lasts_until_a_reload_and_the_player_is_told(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('Shut'); } })"
    )
    player.open("jigsaw?pieces=12")
    play_with(player, "paste", picture(64, 48))
    player.page.locator(".notice", has_text="lasts only until the page is reloaded").wait_for()
    view = player.view()
    top = view.puzzle.groups[-1]
    wait_for_colour(player, view.lens.point_of(top.area.centre), RED if top.first.cell.column < 2 else BLUE)

    before = player.snapshot()["position"]
    player.reload()
    player.page.locator(".notice", has_text="a built-in one is shown instead").wait_for()
    assert player.snapshot()["position"] == before


def test_keys_carry_a_piece_and_show_the_preview(player):
    player.open("jigsaw?pieces=12&seed=1")
    player.keys("Enter", "Enter", "KeyV", "ArrowLeft", "ArrowLeft", "Enter")
    player.wait_until("s.moves === 1")
    assert player.stored("save:jigsaw")["round"]["options"]["preview"] is True
