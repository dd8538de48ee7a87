// The class's results, from the links that a teacher pastes. The text is kept on this device until she clears it.

import { Shelf } from "../storage/store.js";
import { download, html, one, onPress, readable, words } from "../ui/dom.js";
import { csv } from "../work/csv.js";
import { countOf, DONE, HELPED, MARKS, readResult } from "../work/links.js";

/** @import { Result } from "../work/links.js" */

const LONGEST = 500_000;
const COLUMNS = ["work.pupil", "work.done", "work.unaided", "work.out-of"];

const kept = new Shelf(
  "results",
  () => ({ text: "" }),
  (data) => typeof data.text === "string",
);
const box = /** @type {HTMLTextAreaElement} */ (one("#links"));
/** @type {Result[]} */
let results = [];

/**
 * A mail program may have broken a link across lines, so its later lines are tried too.
 * @param {string} begun
 * @param {string[]} later
 */
function readWrapped(begun, later) {
  let [code, read] = [begun, readResult(begun)];
  const first = read;
  for (const line of later) {
    if ("data" in read) break;
    code += line.match(/^[>\s]*([\w.-]*)/)?.[1] ?? "";
    read = readResult(code);
  }
  return "data" in read ? read : first;
}

/** @param {string} text */
function readAll(text) {
  /** @type {Map<string, Result>} The same card, sent twice or made again unchanged, counts once. */
  const found = new Map();
  /** @type {[number, string][]} */
  const troubles = [];
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    const codes = [...line.matchAll(/(?:#|%23)result(?:=|%3D)([\w.-]*)/gi)];
    for (const [, code] of codes) {
      const read = readWrapped(code, lines.slice(at + 1, at + 12));
      if ("trouble" in read) troubles.push([at + 1, read.trouble]);
      else found.set([read.data.work, read.data.name, read.data.marks].join("\n"), read.data);
    }
    if (!codes.length && /https?:\/\//.test(line))
      troubles.push([at + 1, line.includes("#work=") ? "work.not-a-result" : "work.no-result"]);
  }
  return {
    found: [...found.values()].sort((a, b) => a.name.localeCompare(b.name, html.lang) || a.time - b.time),
    troubles,
  };
}

/**
 * @param {string} name
 * @param {(Node | string | number)[]} children
 */
function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return made;
}

/** @param {Result} result */
const scoresOf = ({ marks }) => [countOf(marks, HELPED), countOf(marks, DONE), marks.length];

/** @param {Result[]} rows Of one piece of work. */
function tableOf(rows) {
  const numbers = [...rows[0].marks].map((_, at) => at + 1);
  const head = [...COLUMNS.map((key) => words(key)), ...numbers, words("work.when")];
  const body = rows.map((result) => {
    const when = new Date(result.time * 1000).toLocaleString(html.lang, { dateStyle: "short", timeStyle: "short" });
    const cells = [...scoresOf(result), ...[...result.marks].map((mark) => MARKS[Number(mark)].sign), when];
    return element(
      "tr",
      Object.assign(element("th", element("bdi", result.name)), { scope: "row" }),
      ...cells.map((cell) => element("td", cell)),
    );
  });
  const caption = element("caption", rows[0].title || words("work.title"));
  const top = element("tr", ...head.map((cell) => Object.assign(element("th", cell), { scope: "col" })));
  const table = element("table", caption, element("thead", top), element("tbody", ...body));
  return Object.assign(element("div", table), { className: "scrolls", tabIndex: 0 });
}

function show() {
  const isTooLong = box.value.length > LONGEST;
  const { found, troubles } = readAll(isTooLong ? "" : box.value);
  results = found;
  const said = troubles.slice(0, 50).map(([n, key]) => element("li", words("work.line", { n }), " ", words(key)));
  one("#troubles").replaceChildren(...said, ...(isTooLong ? [element("li", words("work.too-much"))] : []));
  const works = [...new Set(results.map(({ work }) => work))];
  one("#tables").replaceChildren(...works.map((id) => tableOf(results.filter(({ work }) => work === id))));
  one("#found").hidden = !results.length;
  if (!isTooLong) kept.write({ text: box.value });
}

onPress(document, "#csv", () => {
  const most = Math.max(...results.map(({ marks }) => marks.length));
  const head = ["work.title", ...COLUMNS, "work.when"].map((key) => readable(words(key)));
  const rows = [...results]
    .sort((a, b) => a.work.localeCompare(b.work))
    .map((result) => {
      const marks = Array.from({ length: most }, (_, at) => (result.marks[at] ? Number(result.marks[at]) : ""));
      return [result.title, result.name, ...scoresOf(result), new Date(result.time * 1000), ...marks];
    });
  download("asobikata-results.csv", csv([[...head, ...Array.from({ length: most }, (_, at) => at + 1)], ...rows]));
});
onPress(document, "#forget", () => {
  if (!confirm(readable(words("work.forget-sure")))) return;
  box.value = "";
  show();
});
box.addEventListener("input", show);
box.value = kept.read().text;
show();
