/** A paused game's objects, as a tree. */
import { el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { BRANCH, Branches, idOf } from "./branches.js";

/** @typedef {{path: string[], element: HTMLElement, press: () => void}} Line */

export class ObjectTree {
  element = el("div", { class: "object-tree", role: "tree", "data-name": "object-tree", hidden: true });
  /** @type {import("../sandbox/sandbox.js").Sandbox | null} */
  #box = null;
  #branches = new Branches((path, start) => this.#ask(path, start));
  #asked = { id: 0, answer: (/** @type {import("./branches.js").Branch} */ _) => {} };
  /** One thing is done at a time, so that no answer lands in a tree that has changed meanwhile. */
  #work = Promise.resolve();
  #isRefreshWaiting = false;
  /** @type {Line[]} */
  #lines = [];
  /** The line that Tab comes to. */
  #current = "";

  constructor() {
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {import("../sandbox/sandbox.js").Sandbox} box */
  listenTo(box) {
    this.clear();
    this.#box = box;
    box.on("objects", BRANCH, (branch) => {
      if (branch.id === this.#asked.id) this.#asked.answer(branch);
    });
  }

  /** Read the objects again, and mark what has changed. */
  refresh() {
    if (this.#isRefreshWaiting) return;
    this.#isRefreshWaiting = true;
    this.#then(() => {
      this.#isRefreshWaiting = false;
      return this.#branches.refresh();
    });
  }

  /** Show nothing until the next refresh. */
  clear() {
    this.#asked = { id: this.#asked.id + 1, answer: () => {} };
    this.#work = Promise.resolve();
    this.#isRefreshWaiting = false;
    this.#branches.forget();
    this.#draw();
  }

  /** @type {import("./branches.js").Ask} */
  #ask(path, start) {
    return new Promise((answer) => {
      this.#asked = { id: this.#asked.id + 1, answer };
      this.#box?.send("objects", { id: this.#asked.id, path, start });
    });
  }

  /** @param {() => unknown} change */
  #then(change) {
    this.#work = this.#work.then(change).then(() => this.#draw());
  }

  #draw() {
    const hadFocus = this.element.contains(document.activeElement);
    const place = this.#lines.findIndex((line) => idOf(line.path) === this.#current);
    this.#lines = this.#linesOf([]);
    this.element.hidden = this.#lines.length === 0;
    this.element.setAttribute("aria-label", t("output.objects"));
    fill(this.element, ...this.#lines.map((line) => line.element));
    const line =
      this.#lines.find(({ path }) => idOf(path) === this.#current) ?? this.#lines[place] ?? this.#lines[0];
    this.#choose(line);
    if (hadFocus) line?.element.focus({ preventScroll: true });
  }

  /** @param {string[]} parent @returns {Line[]} */
  #linesOf(parent) {
    const { rows, total } = this.#branches.at(parent) ?? { rows: [], total: 0 };
    const lines = rows.flatMap((row, index) => {
      const path = [...parent, row.key];
      const isOpen = row.opens && this.#branches.at(path) !== undefined;
      const toggle = () =>
        this.#branches.at(path) ? this.#branches.fold(path) : this.#branches.extend(path);
      const line = this.#line(path, row.opens ? toggle : null, parts(row), {
        class: row.was === undefined ? null : "changed",
        "aria-expanded": row.opens && String(isOpen),
        "aria-posinset": index + 1,
        "aria-setsize": total,
      });
      return isOpen ? [line, ...this.#linesOf(path)] : [line];
    });
    if (rows.length >= total) return lines;
    const more = t("output.more", { count: total - rows.length });
    const extend = () => this.#branches.extend(parent);
    return [...lines, this.#line([...parent, `+${rows.length}`], extend, [more], { class: "more" })];
  }

  /**
   * @param {string[]} path @param {(() => unknown) | null} change what pressing it does
   * @param {import("../../common/dom.js").Child[]} children @param {Record<string, unknown>} attributes
   */
  #line(path, change, children, attributes) {
    const press = () => change && this.#then(change);
    const onfocus = () => this.#choose(line);
    const common = { role: "treeitem", tabindex: -1, "aria-level": path.length, onfocus, onclick: press };
    /** @type {Line} */
    const line = { path, press, element: el("div", { ...common, ...attributes }, ...children) };
    line.element.style.setProperty("--depth", String(path.length - 1));
    return line;
  }

  /** @param {Line | undefined} chosen */
  #choose(chosen) {
    if (!chosen) return;
    this.#current = idOf(chosen.path);
    for (const line of this.#lines) line.element.tabIndex = line === chosen ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const lines = this.#lines;
    const index = lines.findIndex((line) => line.element === event.target);
    if (index < 0 || event.ctrlKey || event.altKey || event.metaKey) return;
    const { path, element, press } = lines[index];
    const expanded = element.getAttribute("aria-expanded");
    const go = (/** @type {Line | undefined} */ line) => line?.element.focus();
    /** @type {Record<string, () => unknown>} */
    const actions = {
      ArrowDown: () => go(lines[index + 1]),
      ArrowUp: () => go(lines[index - 1]),
      Home: () => go(lines[0]),
      End: () => go(lines.at(-1)),
      ArrowRight: () => (expanded === "true" ? go(lines[index + 1]) : expanded && press()),
      ArrowLeft: () =>
        expanded === "true" ? press() : go(lines.find((line) => idOf(line.path) === idOf(path.slice(0, -1)))),
      Enter: press,
      " ": press,
    };
    if (!Object.hasOwn(actions, event.key)) return;
    // The paused game would take these keys as a reason to go on.
    event.stopPropagation();
    event.preventDefault();
    actions[event.key]();
  }
}

/** @param {import("./branches.js").Row} row */
function parts({ name, kind, length, value, opens, isCycle, was }) {
  const namesItself = length === null && (value.startsWith(`${kind}(`) || value.startsWith(`${kind}.`));
  const change = was && !opens ? t("output.was", { value: was }) : t("output.changed");
  return [
    opens && icon("chevron-right"),
    el("b", { translate: "no" }, name),
    !namesItself &&
      el("span", { class: "kind", translate: "no" }, length === null ? kind : `${kind} · ${length}`),
    isCycle ? el("i", {}, t("output.cycle")) : el("code", { translate: "no", title: value }, value),
    was !== undefined && el("span", { class: "change" }, change),
  ];
}
