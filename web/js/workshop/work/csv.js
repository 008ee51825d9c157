/** A table as a file that a spreadsheet opens rightly at a double click. */
import { strToU8 } from "fflate";
import Papa from "papaparse";

/** Without it Excel reads the bytes in the system's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** An East Asian Excel takes the full-width signs too. */
const FORMULA = /^[\t\r]|^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;
/** `3/5`, `1-2` and `007`. A short whole number, such as a student's id, is shown as it is written. */
const DATE_OR_NUMBER = /^(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE+-]*$/;
const NOT_SHOWN_AS_WRITTEN = new RegExp(`${FORMULA.source}|${DATE_OR_NUMBER.source}`);

/**
 * A number stays a number. A text that a spreadsheet would take for something else gets an apostrophe in front.
 * @param {(string | number | null)[][]} rows
 * @param {string} [locale] the computer's: where a comma marks decimals, Excel expects semicolons between cells
 */
export function csvOf(rows, locale = navigator.language) {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(",");
  const cellOf = (/** @type {string | number | null} */ value) => {
    if (typeof value === "number") return hasDecimalComma ? String(value).replace(".", ",") : value;
    return value && NOT_SHOWN_AS_WRITTEN.test(value) ? `'${value}` : value;
  };
  const cells = rows.map((row) => row.map(cellOf));
  // The file may be opened on a computer that parts cells by another sign.
  const quotes = (/** @type {unknown} */ cell) => /^'|[,;\t]/.test(String(cell));
  const text = Papa.unparse(cells, { delimiter: hasDecimalComma ? ";" : ",", quotes });
  return strToU8(`${BYTE_ORDER_MARK}${text}\r\n`);
}
