// Lets a test call the checker with no screen. It hands back plain data.
import { checkWork } from "../../web/js/workshop/school/checker.js";
import { findExercise } from "../../web/js/workshop/school/exercises.js";
import { sources } from "../../web/js/workshop/work/sources.js";

/** Each work is `{game, number, isSolved, changes}`, where `changes` are whole files. */
window.checkInSandbox = async (given, { abortAfter = Infinity } = {}) => {
  const { games } = await sources();
  const works = [];
  for (const { game, number, isSolved, changes } of given) {
    const exercise = await findExercise(game, number);
    const files = { ...games[game], ...(isSolved && exercise.solution), ...changes };
    works.push({ exercise, files: new Map(Object.entries(files)) });
  }
  const controller = new AbortController();
  const progress = [];
  const onProgress = (done, total) => {
    progress.push({ done, total, time: performance.now() });
    if (done === abortAfter) controller.abort();
  };
  const results = await checkWork(works, { onProgress, signal: controller.signal }).catch(
    (error) => error.name,
  );
  window.lastResults = results;
  const plain = (_, value) => (value instanceof ImageData ? { colours: new Set(value.data).size } : value);
  return JSON.parse(JSON.stringify({ results, progress }, plain));
};
