/** A date as people type it. */
import { daysAfter, isDay } from "../../common/days.js";
import { PageError } from "../../common/errors.js";

/** @type {Record<string, number>} days from today */
const NEAR_DAYS = { today: 0, сегодня: 0, 今天: 0, 今日: 0, yesterday: -1, вчера: -1, 昨天: -1 };
/** How each month's name begins, in English and in any Russian case. */
const MONTHS = [
  ...["jan|янв", "feb|фев", "mar|мар", "apr|апр", "may|ма[йя]", "jun|июн"],
  ...["jul|июл", "aug|авг", "sep|сен", "oct|окт", "nov|ноя", "dec|дек"],
].map((name) => new RegExp(`(?<!\\p{L})(${name})`, "u"));
const TIME_OF_DAY = /[t ]\d\d?:\d\d.*$/;

/** @param {string} text @returns {string[][]} each year, month and day that it could mean */
function readings(text) {
  const numbers = text.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  const month = MONTHS.findIndex((name) => name.test(text)) + 1;
  if (month) {
    const [day, year] = [...numbers].sort((one, other) => one.length - other.length);
    return numbers.length === 2 ? [[year, String(month), day]] : [];
  }
  if (/^\d{8}$/.test(text)) return [[text.slice(0, 4), text.slice(4, 6), text.slice(6)]];
  if (numbers.length !== 3 || !/^\d[\d\s\p{Pd}−_./年月日号]*(г|года)?$/u.test(text)) return [];
  if (first?.length === 4) return [numbers];
  const dayFirst = [third, second, first ?? ""];
  // Those who write dots put the day first. Slashes and dashes are used both ways round.
  return text.includes(".") ? [dayFirst] : [dayFirst, [third, first ?? "", second]];
}

/** @param {string} typed as a link's value is read, in small letters @param {string} today @returns {string} the day */
export function readDay(typed, today) {
  if (Object.hasOwn(NEAR_DAYS, typed)) return daysAfter(today, NEAR_DAYS[typed]);
  const written = readings(typed.replace(TIME_OF_DAY, "")).map((parts) =>
    parts.map((part) => part.padStart(2, "0")).join("-"),
  );
  const [one, other] = [...new Set(written.filter(isDay))].sort();
  const value = typed.slice(0, 40);
  if (!one) throw new PageError("records.not_a_day", { value, example: today });
  if (other) throw new PageError("records.two_days", { value, one, other });
  return one;
}
