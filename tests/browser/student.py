"""A person at the Studio."""

from tests.browser.player import Player

EDITOR = ".editor .cm-content"
# CodeMirror draws only the lines in sight, so the whole text is taken as a copy would take it.
COPY_ALL = """(editor) => {
  const clipboardData = new DataTransfer();
  editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true }));
  return clipboardData.getData("text/plain");
}"""
PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
HOLD_PYTHON = """{
  const { fetch } = window;
  window.fetch = (url, ...rest) => (/[.]wasm$/.test(url) ? new Promise(() => {}) : fetch(url, ...rest));
}"""


class Student(Player):
    def enter(self, route):
        """Go to a screen of the workshop, such as `tetris/edit` or `studio`."""
        self.arrive(route)
        self.wait_until("s.phase === 'ready'")

    def do_without_python(self):
        """For a test that runs nothing: Python's start would only slow it."""
        self.page.context.add_init_script(HOLD_PYTHON)

    def reload(self):
        self.page.reload()
        self.wait_until("s.phase === 'ready'")

    def begin(self, start):
        """From the choice: `program`, `turns` or `real-time`."""
        self.button(f"start-{start}").click()
        self.button("run").wait_for()

    def open_files(self, files):
        """Give the file input these: text or bytes, by name."""
        given = [
            {"name": name, "mimeType": "", "buffer": data.encode() if isinstance(data, str) else data}
            for name, data in files.items()
        ]
        self.page.locator("input[data-name=open]").set_input_files(given)

    def show(self, pane):
        """Bring `task`, `code` or `game` into sight, where it is a tab."""
        if self.button(f"{pane}-tab").count():
            self.button(f"{pane}-tab").click()

    def list_files(self):
        self.show("code")
        if not self.page.locator("#studio-files").is_visible():
            self.button("files").click()

    def open_file(self, path):
        self.list_files()
        self.page.locator(f'#studio-files [data-path="{path}"]').click()

    def add_file(self, name):
        self.list_files()
        self.button("add-file").click()
        self.page.locator("[name=file-name]").fill(name)
        self.keys("Enter")

    def shown_file(self):
        return self.page.locator(".desk-title h2 > span").text_content()

    def shown_line(self):
        return int(self.page.locator(".editor .cm-lineNumbers .cm-activeLineGutter").text_content())

    def read(self, path=None):
        """A file's text, or the open one's. It is left selected."""
        if path:
            self.open_file(path)
        self.page.locator(EDITOR).press("ControlOrMeta+a")
        return self.page.locator(EDITOR).evaluate(COPY_ALL)

    def write(self, path, text):
        """Paste this over all of a file."""
        self.open_file(path)
        self.page.locator(EDITOR).press("ControlOrMeta+a")
        self.page.locator(EDITOR).evaluate(PASTE, text)

    def change(self, path, old, new):
        text = self.read(path)
        assert text.count(old) == 1
        self.write(path, text.replace(old, new))

    def run(self, until="studio.frames > 0"):
        self.button("run").click()
        return self.wait_for_studio(until)

    def halt(self):
        self.button("halt").click()
        return self.wait_for_studio("!['starting', 'running'].includes(studio.phase)")

    def studio(self):
        return self.snapshot()["studio"]

    def wait_for_studio(self, condition):
        """Wait for a JavaScript condition on `studio`. An error that it does not mention fails."""
        holds = f"((studio) => studio && (studio.phase === 'error' || ({condition})))(s.studio)"
        check = f"() => {{ const s = window.igroteka?.snapshot(); return s && {holds} && s.studio; }}"
        studio = self.page.wait_for_function(check, polling=30).json_value()
        assert studio["phase"] != "error" or "error" in condition, self.text(".studio-output")
        return studio

    def wait_for_phase(self, phase):
        return self.wait_for_studio(f"studio.phase === '{phase}'")
