"""A player who knows the page only as a screen reader does: by roles, names, the focus and live regions."""

import re

from tests.browser.player import Player

LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const region = target.closest?.("[aria-live], [role=status], [role=alert]");
    if (region && region.getAttribute("aria-live") !== "off")
      heard.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, { subtree: true, childList: true });
"""
UNTIL_HEARD = "(pattern) => new RegExp(pattern).test(heard.join(' ')) && heard.splice(0).join(' ')"


class Listener(Player):
    def __init__(self, page, address):
        super().__init__(page, address)
        page.add_init_script(LISTEN)

    def enter(self, route, first_cell):
        """Open a game, and wait for its grid."""
        self.visit(route)
        self.cell(first_cell).wait_for()
        self.page.evaluate("heard.length = 0")

    def cell(self, name, grid=0):
        return self.page.get_by_role("grid").nth(grid).get_by_role("gridcell", name=re.compile(f"^{name}"))

    def field(self):
        return self.page.get_by_role("textbox", name="Type a move")

    def hear(self, pattern):
        """All that has been spoken, once something in it matches."""
        return self.page.wait_for_function(UNTIL_HEARD, arg=pattern, polling=20).json_value()

    def type(self, line, awaited):
        self.page.keyboard.insert_text(line)
        self.keys("Enter")
        return self.hear(awaited)

    def focused(self):
        """The role and the name of what a screen reader would be on."""
        self._send("Accessibility.enable")
        nodes = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        states = [{each["name"]: each["value"] for each in node.get("properties", ())} for node in nodes]
        node, state = [
            pair for pair in zip(nodes, states, strict=True) if pair[1].get("focused", {}).get("value")
        ][-1]
        if active := state.get("activedescendant"):
            wanted = active["relatedNodes"][0]["backendDOMNodeId"]
            node = next(each for each in nodes if each.get("backendDOMNodeId") == wanted)
        return node["role"]["value"], node["name"]["value"]
