/** Reads what sitebuilder/targets/single_file.py writes: four bytes in five digits, the last group cut short. */

const BASE = 85;
const [FIRST, ...SKIPPED] = [..."(<\\"].map((sign) => sign.charCodeAt(0));

/** @param {string} text */
export function fromBase85(text) {
  const groups = Math.ceil(text.length / 5);
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = group * 5; at < group * 5 + 5; at++) {
      const code = text.charCodeAt(at);
      const digit = code - FIRST - Number(code > SKIPPED[0]) - Number(code > SKIPPED[1]);
      value = value * BASE + (at < text.length ? digit : BASE - 1);
    }
    bytes.setUint32(group * 4, value);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}
