/** The worker's end of the line to the page. A message is a type, its facts as JSON, and perhaps bytes. */

/** @typedef {(facts: any, bytes: any) => unknown} Listener */

/** @type {MessagePort} */
let port;
/** @type {Map<string, Listener>} */
const listeners = new Map();

/**
 * @param {MessagePort} given
 * @param {(type: string, text: string, bytes: any) => void} otherwise takes what nothing here listens for
 */
export function connect(given, otherwise) {
  port = given;
  port.onmessage = async ({ data: { type, text, bytes } }) => {
    const listener = listeners.get(type);
    try {
      if (listener) await listener(JSON.parse(text), bytes);
      else otherwise(type, text, bytes);
    } catch (error) {
      reportDeath(error);
    }
  };
}

/** @param {string} type @param {Listener} listener */
export function listen(type, listener) {
  listeners.set(type, listener);
}

/** @param {string} type @param {string} text JSON @param {ArrayBufferView} [bytes] given away, not copied */
export function post(type, text, bytes) {
  port.postMessage({ type, text, bytes }, bytes ? [bytes.buffer] : []);
}

/** @param {string} type @param {object} [facts] @param {ArrayBufferView} [bytes] given away, not copied */
export function send(type, facts = {}, bytes = undefined) {
  post(type, JSON.stringify(facts), bytes);
}

/** Python cannot go on. @param {unknown} error */
export function reportDeath(error) {
  send("died", { details: String(error).slice(-2000) });
}
