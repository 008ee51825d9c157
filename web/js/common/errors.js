/** A failure that the player can be told about in their own language. */
export class PageError extends Error {
  /**
   * @param {string} key the text that explains it
   * @param {Record<string, unknown>} [values] for the text's blanks
   * @param {string} [details] for a bug report
   */
  constructor(key, values = {}, details = "") {
    super(details || key);
    this.key = key;
    this.values = values;
    this.details = details;
  }

  /** @param {unknown} error anything that was thrown */
  static from(error) {
    if (error instanceof PageError) return error;
    return new PageError(
      "page.crashed",
      {},
      error instanceof Error ? (error.stack ?? error.message) : String(error),
    );
  }
}

/** Report a text or a sound that the code asks for and the files lack. @type {(missing: string) => void} */
export let complain = console.error;

/** @param {typeof complain} listener */
export function complainTo(listener) {
  complain = listener;
}
