// Lets a test run a tournament with no screen, and overhear what each sandbox is sent.
import { Tournament } from "../../web/js/workshop/arena/engine/tournament.js";

/** For each sandbox, all the text and the files that it was given. */
const told = new Map();
const { postMessage } = MessagePort.prototype;
MessagePort.prototype.postMessage = function (message, ...rest) {
  const files = message?.type === "start" ? message.bytes : [];
  const texts = files.map(({ bytes }) => new TextDecoder().decode(bytes));
  if (!told.has(this)) told.set(this, []);
  told.get(this).push(message?.text, ...texts);
  return postMessage.call(this, message, ...rest);
};

window.runTournament = async (terms, stopAfter) => {
  told.clear();
  const tournament = new Tournament({ seed: 1, rounds: 1, secondsPerMove: 20, ...terms });
  tournament.addEventListener("change", () => tournament.done === stopAfter && tournament.stop());
  await tournament.run();
  const { phase, done, total, problem } = tournament;
  const games = tournament.games.sort((one, other) => one.number - other.number);
  const sandboxes = [...told.values()].map((texts) => texts.join("\n"));
  return { phase, done, total, problem: problem?.message, table: tournament.table(), games, sandboxes };
};
