/** The tables of high scores, with export and import. */
import { openDialog } from "./dialog.js";
import { button, el, emit, fill, icon } from "./dom.js";
import { PageError } from "./errors.js";
import { clockFace, games, optionWords, scoreWords } from "./games.js";
import { exportScores, importScores } from "./score-files.js";
import { allScores, table, tableName } from "./scores.js";
import { language, say, t } from "./texts.js";

/** @import { Game, Options } from "./types.js" */

/** @param {Game} game @param {Options} options @param {boolean} assisted */
function scoreTable(game, options, assisted) {
  const scores = table(game, options, assisted);
  if (!scores.length) return null;
  const showsTime = game.ranking.unit !== "seconds";
  const row = (/** @type {"th" | "td"} */ tag, /** @type {(string | false)[]} */ cells) =>
    el("tr", {}, ...cells.map((cell) => cell !== false && el(tag, {}, cell)));
  const rows = scores.map(({ name, score, seconds, date }, index) => {
    const day = new Date(date).toLocaleDateString(language, { dateStyle: "short" });
    return row("td", [
      String(index + 1),
      name || t("page.anonymous"),
      scoreWords(game, score),
      showsTime && clockFace(seconds),
      day,
    ]);
  });
  return el(
    "table",
    { class: "scores" },
    el("caption", {}, optionWords(game, options), assisted && ` · ${t("page.assisted")}`),
    el(
      "thead",
      {},
      row("th", [
        "#",
        t("page.name"),
        t("page.result"),
        showsTime && t("common.status.time"),
        t("page.date"),
      ]),
    ),
    el("tbody", {}, ...rows),
  );
}

/** @param {Game} game @param {Options} [first] the options whose tables come first */
function tablesOf(game, first) {
  const sets = [...(first ? [first] : []), ...allScores(game.id).map((score) => score.options)];
  const names = new Set(sets.map((options) => tableName(game, options)));
  const tables = [...names].flatMap((name) =>
    [false, true].map((assisted) => scoreTable(game, JSON.parse(name), assisted)),
  );
  return tables.filter(Boolean);
}

/** @param {Game | null} only one game's scores, or with null every game's @param {Options} [options] */
export function openScores(only, options) {
  const tables = el("div");
  const report = el("p", { role: "status", id: "import-report" });

  function refresh() {
    const parts = (only ? [only] : games).flatMap((game) => {
      const found = tablesOf(game, options);
      return found.length ? [el("h3", {}, t(`${game.id}.title`)), ...found] : [];
    });
    fill(tables, ...(parts.length ? parts : [el("p", {}, t("page.no_scores"))]));
  }

  async function onchange() {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      report.textContent = t("page.imported", await importScores(file));
    } catch (error) {
      report.textContent = `${say(PageError.from(error))} ${t("page.nothing_imported")}`;
    }
    picker.value = "";
    refresh();
    emit("scores");
  }

  const picker = el("input", { type: "file", accept: ".json,.txt,application/json", hidden: true, onchange });
  const exporter = button("export", icon("download"), t("page.export"), exportScores);
  const importer = button("import", icon("upload"), t("page.import"), () => picker.click());
  refresh();
  openDialog(t("page.scores"), tables, el("div", { class: "row" }, exporter, importer, picker), report);
}
