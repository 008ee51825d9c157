import assert from "node:assert/strict";
import { test } from "node:test";
import { csvOf } from "../../web/js/workshop/work/csv.js";

const written = (rows, locale = "en-GB") => new TextDecoder().decode(csvOf(rows, locale));

test("it is UTF-8 with the mark that Excel needs", () => {
  assert.deepEqual([...csvOf([["a"]], "en").slice(0, 3)], [0xef, 0xbb, 0xbf]);
  const rows = [
    ["Анна Ким", 3, null],
    ['李 "Lee"', 0, "a;b"],
  ];
  assert.equal(written(rows), 'Анна Ким,3,\r\n"李 ""Lee""",0,"a;b"\r\n');
});

test("a text that a spreadsheet would reckon or reshape stays text", () => {
  for (const text of ["=1+1", "+7", "-2", "@SUM(A1)", " =1", "\uff1d1+1", "=1\n2", "3/5", "007", "1e5"])
    assert.equal(written([[text]]), `"'${text}"\r\n`);
  for (const text of ["7B Anna", "20417", "Anna-Lena", ":)"]) assert.equal(written([[text]]), `${text}\r\n`);
  assert.equal(written([[-2]]), "-2\r\n");
});

test("where a comma marks decimals, semicolons part the cells", () => {
  assert.equal(written([["bot", 1.5, 4]], "ru-RU"), 'bot;"1,5";4\r\n');
  assert.equal(written([["bot", 1.5, 4]], "zh-CN"), "bot,1.5,4\r\n");
});
