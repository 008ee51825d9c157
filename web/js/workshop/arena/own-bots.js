/** The dialog in which a student enters a bot that they wrote in the Studio. */
import { button, el, icon } from "../../common/dom.js";
import { hashOf } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { botIn, gameOfBot } from "../work/bots.js";
import { listProjects, openOwnProject } from "../work/shelf.js";
import { explaining } from "../work/telling.js";

/** @param {string} game @param {string} [look] */
export function writeBotLink(game, look = "") {
  const href = hashOf({ path: ["studio"], link: { bot: game } });
  return el(
    "a",
    { class: `button ${look}`, "data-name": "write-bot", href },
    icon("pencil"),
    t("arena.write"),
  );
}

/** @param {string} game @param {(bot: import("./bot-files.js").Found) => unknown} onChosen */
export async function openOwnBots(game, onChosen) {
  const choose = async (/** @type {string} */ id) => {
    closeDialog();
    const project = await openOwnProject(id);
    project.close();
    onChosen(botIn(project));
  };
  const rows = (await listProjects())
    .filter((listed) => gameOfBot(listed) === game)
    .map(({ id, name }) => button("own-bot", icon("plus"), name, () => explaining(() => choose(id))));
  const about = el("p", {}, t(rows.length ? "arena.own_about" : "arena.no_own"));
  openDialog(
    t("arena.from_studio"),
    el("div", { class: "stack tight" }, about, ...rows, writeBotLink(game, "primary")),
  );
}
