"""The browser is handed only the patches that change, and still shows the whole picture."""

from tests.twelve import TWELVE

WATCH = """() => {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  window.shares = [];
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    shares.push(((place[4] ?? image.width) * (place[5] ?? image.height)) / (canvas.width * canvas.height));
    putImageData.call(this, image, ...place);
  };
}"""
AT_REST = """async () => {
  do {
    shares.length = 0;
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  } while (shares.length);
  return canvas.toDataURL();
}"""
OPTIONS = {"reversi": "&opponent=human", "gomoku": "&opponent=human", "giveaway": "&opponent=human"}


def test_each_game_shows_what_a_full_redraw_would(player):
    page = player.page
    player.open("fifteen")
    page.evaluate(WATCH)
    # The redraw comes with a new layout, which drops tennis's trails and rescales the aquarium's graph.
    for game in (each for each in TWELVE if each not in ("tennis", "aquarium")):
        player.open(f"{game}?seed=1{OPTIONS.get(game, '')}")
        page.evaluate("document.querySelector('#curtain button')?.click()")
        page.locator("#board").focus()
        page.evaluate("shares.length = 0")
        for key in ("ArrowUp", "ArrowLeft", "Enter", "Space", "ArrowLeft", "ArrowUp", "Enter"):
            page.keyboard.press(key)
            player.let_paint()
        shares = page.evaluate("shares")
        assert min(shares) < 0.2, game
        page.evaluate("document.querySelector('[data-phase=playing] [data-name=pause]')?.click()")
        patched = page.evaluate(AT_REST)
        page.evaluate("canvas.dispatchEvent(new Event('contextrestored'))")
        page.wait_for_function("shares.includes(1)")
        assert hash(page.evaluate(AT_REST)) == hash(patched), game
