/** Days of the calendar, written `2027-01-31`. They are counted in UTC, where every day has 24 hours. */

const DAY = 24 * 60 * 60 * 1000;

/** @param {string} day @returns {number} days since 1970 */
export const dayNumber = (day) => Date.parse(day) / DAY;

/** @param {string} day @param {number} days */
export const daysAfter = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** Whether the calendar has it: `2027-02-30` it has not. @param {unknown} day */
export function isDay(day) {
  const isWritten =
    typeof day === "string" && /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && !Number.isNaN(dayNumber(day));
  return isWritten && daysAfter(day, 0) === day;
}

/** The date on the player's own calendar. @param {number} [moment] in milliseconds since 1970 */
export function localDay(moment = Date.now()) {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day @param {string} language @param {Intl.DateTimeFormatOptions} [style] */
export function dayWords(day, language, style = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString(language, { ...style, timeZone: "UTC" });
}
