import assert from "node:assert/strict";
import test from "node:test";
import { csv } from "../../site/js/work/csv.js";

const written = (text) =>
  csv([[text]])
    .slice(2, -3)
    .replaceAll('""', '"');

test("a name that a spreadsheet leaves alone is written as it is", () => {
  const names = [
    "3年 あき",
    "3年1組",
    "No. 10",
    "Aki 2",
    "12",
    "1番 はな",
    "2A",
    '007 "J", <i>',
    "May",
    "★ゆい",
    "E",
    "",
  ];
  for (const name of names) assert.equal(written(name), name);
});

test("a formula, a number or a date gets an apostrophe", () => {
  const formulas = ["=1+1", "+1", "-A1", "@SUM(A1)", "＝1+1", "\t=1", " =1", "'x", "TRUE", "#N/A", "#DIV/0!"];
  const numbers = ["007", "１２", "1e5", "1,000", "1.50", "50%", "$5", "¥5", "(5)", "123456789012345678"];
  const dates = [
    "1-2",
    "3/4",
    "1:30",
    "9 AM",
    "May 5",
    "5 May",
    "Jun3",
    "3月4日",
    "2026年1月",
    "令和8年1月1日",
    "R8.1.1",
  ];
  for (const text of [...formulas, ...numbers, ...dates]) assert.equal(written(text), `'${text}`);
});
