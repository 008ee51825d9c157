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
    wait_for_top_piece(player)

    before = player.snapshot()["position"]
    player.reload()
    player.page.locator(".notice", has_text="a built-in one is shown instead").wait_for()
    assert player.snapshot()["position"] == before


def test_keys_carry_a_piece_and_show_the_preview(player):
    player.open("jigsaw?pieces=12&seed=1")
    player.keys("Enter", "Enter", "KeyV", "ArrowLeft", "ArrowLeft", "Enter")
    player.wait_until("s.moves === 1")
    assert player.stored("save:jigsaw")["round"]["options"]["preview"] is True


def drawing(attributes, inside="", encoding="utf-8"):
    """An SVG file, red on the left and blue on the right."""
    half = '<rect x="{}%" width="50%" height="100%" fill="rgb{}"/>'
    halves = half.format(0, RED) + half.format(50, BLUE)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{halves}{inside}</svg>'
    return f'<?xml version="1.0" encoding="{encoding}"?>{svg}'.encode(encoding)


def choose_file(player, name, content, kind="image/png"):
    player.page.set_input_files(".picture-picker input", {"name": name, "mimeType": kind, "buffer": content})


def wait_for_top_piece(player):
    view = player.view()
    top = view.puzzle.groups[-1]
    is_left = top.first.cell.column < view.puzzle.cut.columns / 2
    wait_for_colour(player, view.lens.point_of(top.area.centre), RED if is_left else BLUE)


def test_drawings_as_editors_save_them_are_cut_at_full_size(player):
    label = (
        '<foreignObject width="9" height="2"><p xmlns="http://www.w3.org/1999/xhtml">é</p></foreignObject>'
    )
    player.open("jigsaw?pieces=12&seed=1")
    for content in (
        drawing('width="400px" height="300px"', label),
        drawing('width="16" height="12"'),
        drawing('viewBox="0 0 4 3"'),
        drawing('width="100%" style="max-width: 40px" viewBox="0 0 400 300"', label),
        drawing('width="1em" height="1em" viewBox="0 0 24 18"'),
        drawing('width="8000mm" height="6000mm"', label, "iso-8859-1"),
        drawing('width="400" height="300"', label, "utf-16"),
    ):
        before = player.stored("save:jigsaw")["round"]["options"]["picture"]
        player.button("options").click()
        choose_file(player, "a.svg", content, "image/svg+xml")
        player.button("apply").click()
        expect(player.page.locator("#dialog")).to_be_hidden(timeout=60_000)
        name = player.stored("save:jigsaw")["round"]["options"]["picture"]
        assert name != before
        assert name.startswith("own-1600x1200-"), content
        wait_for_top_piece(player)
    player.button("options").click()
    choose_file(player, "torn.svg", b"<svg", "image/svg+xml")
    expect(player.page.locator(".picture-message")).to_contain_text("“torn.svg” is not a picture")


def test_a_photo_that_is_still_being_read_is_never_lost(player):
    page = player.page
    # As slow as a large photo on a phone: reading goes on only when the test says so.
    page.add_init_script("""
      const { decode } = HTMLImageElement.prototype;
      HTMLImageElement.prototype.decode = function () {
        return new Promise((done) => (window.goOn = done)).then(() => decode.call(this));
      };""")

    def start_reading(width):
        page.evaluate("window.goOn = null")
        player.button("options").click()
        choose_file(player, "slow.png", picture(width, 48))
        expect(page.locator(".picture-message")).to_have_text("Reading “slow.png”…")
        page.wait_for_function("Boolean(window.goOn)")

    def wait_for_picture(start):
        page.wait_for_function(
            "(start) => Object.entries(localStorage).some(([key, save]) =>"
            " key.endsWith(':save:jigsaw') && JSON.parse(save).round.options.picture.startsWith(start))",
            arg=start,
        )

    player.open("jigsaw?pieces=12")
    start_reading(60)
    player.button("apply").click()
    expect(page.locator("#dialog")).to_be_visible()
    page.evaluate("goOn()")
    wait_for_picture("own-60x48")
    expect(page.locator("#dialog")).to_be_hidden()

    start_reading(61)
    player.keys("Escape")
    page.evaluate("goOn()")
    expect(page.locator(".notice", has_text="“slow.png” is ready")).to_be_visible()
    player.button("use-picture").click()
    wait_for_picture("own-61x48")

    start_reading(62)
    page.get_by_label("Coral reef").check()
    player.button("apply").click()
    wait_for_picture("reef")

    start_reading(63)
    player.visit("")
    page.locator("#menu").wait_for()
    page.evaluate("goOn()")
    player.button("use-picture").click()
    wait_for_picture("own-63x48")


def test_where_a_canvas_reads_back_as_noise_a_pattern_stands_in_and_the_player_is_told_why(player):
    # What Firefox does under privacy.resistFingerprinting.
    player.page.add_init_script("""
      CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
        const noise = new ImageData(width, height);
        noise.data.forEach((_, index) => (noise.data[index] = (index * 37) % 256));
        return noise;
      };""")
    player.open("jigsaw?pieces=12&seed=1")
    player.page.locator(".notice", has_text="so a pattern is shown instead").wait_for()
    before = player.snapshot()["position"]
    hand_over(player, "drop", "photo.png", picture(64, 48))
    player.page.locator(
        ".notice", has_text="“photo.png” cannot be used: this browser's fingerprinting"
    ).wait_for()
    assert player.snapshot()["position"] == before


def test_a_phone_spreads_the_pieces_hides_the_inner_ones_and_moves_a_boxful(phone):
    phone.open("jigsaw?seed=1")
    phone.button("spread").tap()
    phone.wait_until("s.moves === 1")
    for name, words in (("edges", "8 inner pieces are hidden"), ("box", "Drag a box")):
        phone.button("more").tap()
        phone.button(name).tap()
        expect(phone.page.locator("#headline")).to_contain_text(words)
    phone.look()
    width, height = phone.page.evaluate("[canvas.width, canvas.height]")
    phone.touch("touchStart", [(2, 2)])
    phone.touch("touchMove", [(width - 2, height - 2)])
    phone.touch("touchEnd")
    expect(phone.page.locator("#headline")).to_contain_text("16 pieces selected")
    phone.keys("Enter", "Enter", "ArrowUp", "Enter")
    phone.wait_until("s.moves === 2")
    save = phone.stored("save:jigsaw")
    assert len(save["progress"]["moves"][1].partition(" with ")[2].split()) == 15
    assert not save["round"]["assisted"]
    phone.page.set_viewport_size({"width": 360, "height": 640})
    assert phone.middle_of("zoom_in")[1] == phone.middle_of("new")[1]
