/** A signal for Python at a set time. It polls its interrupt buffer, so this one looks at the clock. */
import { offer, pyodide } from "./python.js";

const SIGINT = 2;

let due = Infinity;

const buffer = {
  get 0() {
    if (performance.now() < due) return 0;
    due = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

offer({
  /** It rings once. @param {number} seconds */
  setAlarm(seconds) {
    due = performance.now() + seconds * 1000;
    pyodide.setInterruptBuffer(buffer);
  },
  clearAlarm: () => pyodide.setInterruptBuffer(undefined),
});
