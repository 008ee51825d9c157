/** `#/class`: the table of marks. `?at=` leads to one of its cells, or to the setting of exercises. */
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { currentRoute, go, hashOf, rewrite } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { course } from "../school/exercises.js";
import { showCell } from "./cell-view.js";
import { Marking } from "./marking.js";
import { causeOf } from "./notes.js";
import { showSetting } from "./set-view.js";
import { snapshotRows } from "./sheet.js";
import { cellAt } from "./table.js";
import { TableView } from "./table-view.js";

/** @import { Setting, Shown } from "../../app/workshop.js" */

/** Kept for as long as the page is. @type {Marking | undefined} */
let present;
/** The checks rest while the teacher is on another screen. */
let isResting = false;
/** Where the table was left. */
const left = { top: 0, tableTop: 0, tableLeft: 0, cell: "" };

const isHere = () => currentRoute().path.join() === "class";

/** @param {Setting} setting @returns {Promise<Shown>} */
export async function showClass(setting) {
  const { exercises } = await course();
  present ??= new Marking(exercises);
  const marking = present;
  if (isResting) marking.resume();
  isResting = false;
  const view = (await innerView(marking, setting)) ?? showTable(marking, setting.holder);
  return {
    title: view.title,
    snapshot: () => ({ ...view.snapshot(), class: { phase: marking.phase, rows: snapshotRows(marking) } }),
    close() {
      view.close();
      if (isHere() || marking.phase !== "running") return;
      isResting = true;
      marking.halt();
    },
  };
}

/** @param {Marking} marking @param {Setting} setting @returns {Promise<Shown | null>} */
async function innerView(marking, setting) {
  const { at } = setting.route.link;
  if (!at) return null;
  if (at === "set") return showSetting(marking.exercises, setting.holder);
  const cell = cellAt(at, marking);
  left.cell = at;
  try {
    if (cell) return await showCell(cell, marking, setting);
  } catch (thrown) {
    const error = thrown instanceof PageError ? thrown : new PageError("hand_in.unreadable");
    notify(causeOf({ path: cell?.entry.paper.path ?? "", error }));
  }
  if (isHere()) rewrite(hashOf({}));
  return null;
}

/** @param {Marking} marking @param {HTMLElement} holder @returns {Shown} */
function showTable(marking, holder) {
  const view = new TableView(marking, () => clear(marking));
  const [screen, table] = [view.element, view.table.element];
  holder.append(screen);
  screen.scrollTo(0, left.top);
  table.scrollTo(left.tableLeft, left.tableTop);
  view.table.focus(left.cell);
  return {
    title: t("class.title"),
    snapshot: () => ({}),
    close() {
      Object.assign(left, {
        top: screen.scrollTop,
        tableTop: table.scrollTop,
        tableLeft: table.scrollLeft,
        cell: "",
      });
      view.close();
    },
  };
}

/** @param {Marking} marking */
function clear(marking) {
  replaceWith(new Marking(marking.exercises));
  notify(t("class.cleared"), { name: "undo", label: t("class.bring_back"), act: () => replaceWith(marking) });
}

/** @param {Marking} marking */
function replaceWith(marking) {
  present?.halt();
  present = marking;
  go(hashOf({ path: ["class"] }));
}
