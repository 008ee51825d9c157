/** What a package does before the page starts: asks whose it is, and turns to the teacher's game. */
import { site } from "../common/files.js";
import { games, optionsQuery } from "../common/games.js";
import { hashOf, rewrite } from "../common/routes.js";
import { keepApartFor } from "./student.js";

/** @type {import("./packer.js").Assignment} */
export const assignment = site.scorm;
export const [game] = games;

keepApartFor(game.id, assignment.options, assignment.target);
rewrite(
  hashOf({
    path: [game.id],
    link: optionsQuery(game, assignment.options),
    lang: assignment.lang,
    embed: true,
  }),
);
