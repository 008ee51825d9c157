"""A later visit starts from an image of Python's memory, or in the ordinary way if that will not do."""

import pytest

from sitebuilder.runtime import compiles_pygame

pytestmark = pytest.mark.skipif(not compiles_pygame(), reason="only the compiled route keeps an image")

NOTE_STARTS = """
window.starts = [];
let load;
const noting = (options) => {
  starts.push(options._loadSnapshot ? "restored" : options._makeSnapshot ? "imaged" : "ordinary");
  if (options._loadSnapshot && sessionStorage.refuse) options._loadSnapshot.fill(0, 0, 4);
  return load(options);
};
Object.defineProperty(window, "loadPyodide", {
  get: () => (typeof load === "function" ? noting : load),
  set: (value) => { load = value; },
});
"""
IMAGE = "caches.open('igroteka:/games/:image')"
WAIT_FOR_IMAGE = f"""async () => {{
  for (let tries = 0; tries < 600; tries++) {{
    if ((await (await {IMAGE}).keys()).length) return;
    await new Promise((later) => setTimeout(later, 50));
  }}
  throw new Error("No image was kept.");
}}"""
DAMAGE_IMAGE = f"""async () => {{
  const cache = await {IMAGE};
  const [request] = await cache.keys();
  const kept = await cache.match(request);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.put(request, new Response(bytes, {{ headers: kept.headers }}));
}}"""


def test_an_image_is_used_only_while_it_is_sound(player):
    page = player.page

    def starts_after_reloading():
        player.reload()
        return page.evaluate("starts")

    page.add_init_script(NOTE_STARTS)
    player.open("fifteen?position=1+2+3+4+5+6+7+0+8")
    assert page.evaluate("starts") == ["imaged"]
    page.evaluate(WAIT_FOR_IMAGE)

    assert starts_after_reloading() == ["restored"]
    player.keys("ArrowLeft")
    player.wait_until("s.phase === 'over'")
    player.open("tetris")

    page.evaluate("sessionStorage.refuse = true")
    assert starts_after_reloading() == ["restored", "ordinary"]
    assert starts_after_reloading() == ["imaged"], "an image that Pyodide refused is not tried again"

    page.evaluate(WAIT_FOR_IMAGE)
    page.evaluate(DAMAGE_IMAGE)
    assert starts_after_reloading() == ["imaged"]
