// A table as a file that a spreadsheet opens.

/**
 * A spreadsheet takes "=1+1" for a formula, "007" for 7 and "May 5" for a date. An apostrophe keeps them text.
 * @param {string | number} value
 */
function cell(value) {
  if (typeof value === "number") return String(value);
  const isSafe =
    !value || (/^\p{L}/u.test(value) && !/^(true|false)$|^[a-z]{3,9}[-/ ]?\d/i.test(value.normalize("NFKC")));
  return `"${isSafe ? "" : "'"}${value.replaceAll('"', '""')}"`;
}

/**
 * The byte-order mark tells Excel that it is UTF-8.
 * @param {(string | number | Date)[][]} rows
 */
export function csv(rows) {
  /** @param {Date} date In local time, as a spreadsheet reads it. */
  const written = (date) =>
    new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
  const lines = rows.map((row) => row.map((value) => (value instanceof Date ? written(value) : cell(value))).join());
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
