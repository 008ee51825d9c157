/** The newest of what a run has printed. */

export const MOST_LINES = 1000;
export const MOST_CHARACTERS = 50_000;
export const MOST_PIECES = 1000;

/** @typedef {{stream: "stdout" | "stderr" | "stdin", text: string}} Piece */

export class Transcript {
  /** @type {Piece[]} */
  #pieces = [];
  #size = 0;
  #hasDropped = false;

  /** @param {Piece[]} pieces @param {boolean} [followsGap] what came just before these was dropped */
  add(pieces, followsGap = false) {
    if (followsGap) {
      this.#pieces = [];
      this.#size = 0;
      this.#hasDropped = true;
    }
    for (const { stream, text } of pieces) {
      const last = this.#pieces.at(-1);
      if (last?.stream === stream) last.text += text;
      else this.#pieces.push({ stream, text });
      this.#size += text.length;
    }
    // Trimming reads everything, so it waits until somebody looks or much has gathered.
    if (this.#size > 4 * MOST_CHARACTERS || this.#pieces.length > 4 * MOST_PIECES) this.#trim();
  }

  read() {
    this.#trim();
    return { pieces: this.#pieces, hasDropped: this.#hasDropped };
  }

  #trim() {
    const whole = this.#pieces.map((piece) => piece.text).join("");
    let excess = startOfNewest(whole);
    this.#hasDropped ||= excess > 0 || this.#pieces.length > MOST_PIECES;
    this.#pieces = this.#pieces
      .map(({ stream, text }) => {
        const kept = text.slice(Math.max(excess, 0));
        excess -= text.length;
        return { stream, text: kept };
      })
      .filter((piece) => piece.text)
      .slice(-MOST_PIECES);
    this.#size = this.#pieces.reduce((sum, piece) => sum + piece.text.length, 0);
  }
}

/** @param {string} text */
function startOfNewest(text) {
  let lineEnd = text.length - 1;
  for (let lines = 0; lines < MOST_LINES && lineEnd >= 0; lines++) {
    lineEnd = lineEnd ? text.lastIndexOf("\n", lineEnd - 1) : -1;
  }
  const start = Math.max(lineEnd + 1, text.length - MOST_CHARACTERS);
  const splitsCharacter = (text.codePointAt(start - 1) ?? 0) > 0xffff;
  return splitsCharacter ? start + 1 : start;
}
