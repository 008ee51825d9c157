/** The numbers that a teacher sets for a tournament, and their fields. */
import { el } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";

/** @typedef {{seed: number, rounds: number, secondsPerMove: number}} Terms */

export const TERMS = {
  rounds: { low: 1, high: 20, usual: 1, isWhole: true },
  secondsPerMove: { low: 0.05, high: 30, usual: 1, isWhole: false },
  seed: { low: 0, high: 999_999_999, usual: 0, isWhole: true },
};

/** It may be typed with a decimal comma, or in full-width digits. @param {keyof Terms} name @param {string} typed */
export function readTerm(name, typed) {
  const { low, high, isWhole } = TERMS[name];
  const plain = typed.normalize("NFKC").trim().replace(/[,。]/, ".");
  const value = (isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(plain) ? Number(plain) : Number.NaN;
  return value >= low && value <= high ? value : null;
}

export class TermFields {
  #complaint = el("p", { id: "arena-complaint", class: "arena-complaint", role: "alert" });
  /** @type {Map<keyof Terms, HTMLInputElement>} */
  #inputs = new Map();

  /** @param {Partial<Terms>} terms each gets a field @param {(changes: Partial<Terms>) => void} onChange */
  constructor(terms, onChange) {
    const names = /** @type {(keyof Terms)[]} */ (Object.keys(TERMS)).filter((name) => name in terms);
    const fields = names.map((name) => {
      const input = el("input", {
        name,
        value: say(terms[name]),
        inputmode: TERMS[name].isWhole ? "numeric" : "decimal",
        autocomplete: "off",
        maxlength: 20,
        "aria-describedby": this.#complaint.id,
        oninput: () => {
          const value = readTerm(name, input.value);
          if (value !== null) onChange({ [name]: value });
          if (this.#complaint.textContent) this.check();
        },
        onchange: () => this.check(),
      });
      this.#inputs.set(name, input);
      return el("label", { class: "line" }, el("span", {}, t(`arena.term.${name}`)), input);
    });
    this.element = el("div", { class: "stack tight" }, ...fields, this.#complaint);
  }

  /** @returns {HTMLInputElement | undefined} the first field that is wrong, which is told */
  check() {
    const wrong = [...this.#inputs].filter(([name, input]) => readTerm(name, input.value) === null);
    for (const [name, input] of this.#inputs)
      input.setAttribute("aria-invalid", String(readTerm(name, input.value) === null));
    const complaints = wrong.map(([name]) =>
      t(TERMS[name].isWhole ? "arena.not_whole" : "arena.not_number", {
        name: t(`arena.term.${name}`),
        ...TERMS[name],
      }),
    );
    this.#complaint.textContent = complaints.join(" ");
    return wrong[0]?.[1];
  }
}
