// A table as a file that a spreadsheet opens.

const FORMULA_OR_CONSTANT = /^[\s=+\-@']|^(true|false|#[a-z/0]+[!?]?)$/i;
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?";
const ERA = "^([mtshr]|明治|大正|昭和|平成|令和)(?=\\d)";
/** All that can stand beside the digits of a number, a sum of money, a date or a time. */
const WITH_DIGITS = new RegExp(
  `${MONTH}|${ERA}|(\\s[ap]m?|[ap]m)$|午[前後]|年(?=\\d)|e(?=[+-]?\\d)|[月日時分秒\\s.,:/()%+\\p{Sc}-]`,
  "giu",
);

/**
 * Whether a spreadsheet would take a text for something else: "=1+1" for a formula, "007" for 7, "May 5" for a date.
 * @param {string} text
 */
function wouldChange(text) {
  const narrow = text.normalize("NFKC");
  if (FORMULA_OR_CONSTANT.test(narrow)) return true;
  const showsAsTyped = /^(0|[1-9]\d{0,10})$/.test(text);
  return !showsAsTyped && /^\d+$/.test(narrow.replace(WITH_DIGITS, ""));
}

/**
 * Returns a value as a cell. An apostrophe keeps a text as it is.
 * @param {string | number} value
 */
function cell(value) {
  if (typeof value === "number") return String(value);
  return `"${wouldChange(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/**
 * Returns the file's text. The byte-order mark tells Excel that it is UTF-8.
 * @param {(string | number | Date)[][]} rows
 */
export function csv(rows) {
  /** @param {Date} date In local time, as a spreadsheet reads it. */
  const written = (date) =>
    new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
  const lines = rows.map((row) => row.map((value) => (value instanceof Date ? written(value) : cell(value))).join());
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
