/** `#/arena?game=<id>&at=<n>`: one game of the tournament, with the whole screen to itself. */
import { go, hashOf } from "../../common/routes.js";
import { Replay } from "./replay.js";

/** @import { Played, Results } from "./results.js" */

const HAS_ROOM_BESIDE = matchMedia("(min-width: 40em) and (min-height: 30em)");

/** @param {Results} results @param {Played} played @param {import("../../app/workshop.js").Setting} setting */
export function showReplay(results, played, { gameScreen }) {
  const replay = new Replay(results, played, gameScreen, () =>
    go(hashOf({ link: { game: results.gameId } })),
  );
  const arrange = () => document.body.classList.toggle("paned", HAS_ROOM_BESIDE.matches);
  HAS_ROOM_BESIDE.addEventListener("change", arrange);
  return {
    element: replay.element,
    onShown: arrange,
    snapshot: () => ({ arena: results.snapshot(), ...(gameScreen.visit ? {} : { phase: "loading" }) }),
    close() {
      HAS_ROOM_BESIDE.removeEventListener("change", arrange);
      document.body.classList.remove("paned");
      replay.close();
    },
  };
}
