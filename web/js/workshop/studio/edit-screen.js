/** `#/<id>/edit`: the Studio on one of the site's games. */

import { remember } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { reportButton } from "../report/report.js";
import { shareButton, takeCode } from "../work/controls.js";
import { openProject } from "../work/shelf.js";
import { sources } from "../work/sources.js";
import { forgetPlace, openPlace } from "./address.js";
import { Studio } from "./studio.js";

/** @param {import("../../app/workshop.js").Setting} setting */
export async function showEdit({ route, holder, gameScreen }) {
  forgetPlace();
  const [game] = route.path;
  const originals = new Map(Object.entries((await sources()).games[game]));
  const project = await openProject(`edit:${game}`, { game, originals });
  if (route.link.code) await takeCode(route.link.code, project);
  const studio = new Studio({
    gameScreen,
    project,
    tools: [shareButton(() => project), reportButton(() => project)],
  });
  studio.addEventListener("view", () => remember({ studioFile: studio.path }));
  holder.append(studio.element);
  await openPlace(studio, route.link.at);
  return {
    title: t("studio.title_of", { title: t(`${game}.title`) }),
    snapshot: () => ({ studio: studio.snapshot() }),
    close: () => studio.close(),
  };
}
