// The class's results, from the links that a teacher pastes. Pasting adds to those that are kept.

import { download, html, one, onPress, readable, words } from "../ui/dom.js";
import { addResults, classResults, removeResults } from "../work/class-results.js";
import { csv } from "../work/csv.js";
import { countOf, DONE, HELPED, MARKS } from "../work/links.js";
import { resultsIn } from "../work/pasted-results.js";

/** @typedef {ReturnType<typeof classResults>[number]} Result */

const LONGEST = 500_000;
const COLUMNS = ["work.pupil", "work.done", "work.unaided", "work.out-of"];

const box = /** @type {HTMLTextAreaElement} */ (one("#links"));
/** @type {Result[]} Those on show. */
let results = [];
/** @type {Set<string>} The codes in the box, which a further keystroke must not add again once they are removed. */
let taken = new Set();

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

/** @param {Result} result */
function removeButton(result) {
  const button = element(
    "button",
    words("work.remove"),
    Object.assign(element("bdi", " ", result.name), { className: "spoken" }),
  );
  button.dataset.remove = String(results.indexOf(result));
  return button;
}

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
      Object.assign(element("td", removeButton(result)), { className: "unprinted" }),
    );
  });
  const caption = element("caption", rows[0].title || words("work.title"));
  const top = element("tr", ...head.map((cell) => Object.assign(element("th", cell), { scope: "col" })));
  top.append(Object.assign(element("td"), { className: "unprinted" }));
  const table = element("table", caption, element("thead", top), element("tbody", ...body));
  return Object.assign(element("div", table), { className: "scrolls", tabIndex: 0 });
}

function takePasted() {
  const isTooLong = box.value.length > LONGEST;
  const { found, troubles } = resultsIn(isTooLong ? "" : box.value);
  addResults([...found.keys()].filter((code) => !taken.has(code)));
  taken = new Set(found.keys());
  const said = troubles.slice(0, 50).map(([n, key]) => element("li", words("work.line", { n }), " ", words(key)));
  one("#troubles").replaceChildren(...said, ...(isTooLong ? [element("li", words("work.too-much"))] : []));
  show();
}

function show() {
  const latest = classResults();
  if (JSON.stringify(latest) === JSON.stringify(results)) return;
  results = latest;
  const works = [...new Set(results.map(({ work }) => work))];
  one("#tables").replaceChildren(...works.map((id) => tableOf(results.filter(({ work }) => work === id))));
  one("#found").hidden = !results.length;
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
onPress(document, "[data-remove]", ({ dataset }) => {
  const { name, codes } = results[Number(dataset.remove)];
  if (!confirm(readable(words("work.remove-sure", { name })))) return;
  removeResults(codes);
  show();
  (document.querySelector("#tables .scrolls") ? one("#tables .scrolls") : box).focus();
});
onPress(document, "#forget", () => {
  const codes = results.flatMap((result) => result.codes);
  if (!confirm(readable(words("work.forget-sure")))) return;
  removeResults(codes);
  box.value = "";
  takePasted();
  box.focus();
});
box.addEventListener("input", takePasted);
// A link that is pasted again is meant to come back, though it is still in the box.
box.addEventListener("paste", ({ clipboardData }) => {
  const pasted = clipboardData?.getData("text").slice(0, LONGEST) ?? "";
  for (const code of resultsIn(pasted).found.keys()) taken.delete(code);
});
for (const change of ["storage", "pageshow"]) addEventListener(change, show);
takePasted(); // She may have pasted before this script arrived.
