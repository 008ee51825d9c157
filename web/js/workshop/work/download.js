/** Downloads a project. */
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { t } from "../../common/texts.js";
import { desktopPart, ownPart, zipOf } from "./archive.js";
import { botIn, gameOfBot } from "./bots.js";
import { bytesOf } from "./contents.js";
import { fileNameFor, saveOrCopy } from "./saving.js";

/** @param {import("./project.js").Project} project */
export async function download(project) {
  if (gameOfBot(project)) {
    const { path, source } = botIn(project);
    return saveOrCopy(path, bytesOf(source));
  }
  const own = new Map(ownPart(project));
  // The student's own files must never wait on the network.
  const ours = await desktopPart(project).catch((error) => {
    if (!(error instanceof PageError)) throw error;
    notify(t("work.without_engine"));
    return new Map();
  });
  const name = fileNameFor(project.name || project.id.replace(/^\w+:/, "").replace(":", "-"));
  saveOrCopy(`${name}.zip`, zipOf([...ours, ...own]), () => zipOf(own));
}
