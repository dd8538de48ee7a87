// The teacher makes set work. Her list is kept on this device, and `#add=CODE` adds that work's items to it.

import { MOST_ITEMS } from "../storage/formats.js";
import { listsIn } from "../storage/merges.js";
import { StoredValue } from "../storage/store.js";
import { all, html, notify, one, onPress, readable, words } from "../ui/dom.js";
import { ShareBox } from "../ui/share-box.js";
import { labelOf, puzzleCalled } from "../work/items.js";
import { fitsInALink, readWork, workAddress } from "../work/links.js";
import { matching, themes } from "./puzzle-bank.js";

/** @type {StoredValue<import("../work/links.js").WorkDraft>} */
const draft = new StoredValue(`work-draft:${html.dataset.game}`, () => ({ title: "", items: [] }));
const share = new ShareBox(one(".share-box"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (one(`[name=${name}]`));
/** @param {string} name */
const chosenIn = (name) => one(`[name=${name}]:checked`).getAttribute("value") ?? "";
/** @param {HTMLElement} button */
const lessonOf = (button) => `l:${button.getAttribute("value")}`;

function show() {
  const work = draft.read();
  const row = /** @type {HTMLTemplateElement} */ (one("#row")).content;
  const rows = work.items.map((item, at) => {
    const copy = /** @type {HTMLElement} */ (one("li", row).cloneNode(true));
    copy.dataset.at = String(at);
    copy.prepend(labelOf(item));
    one("[data-up]", copy).hidden = at === 0;
    return copy;
  });
  one("#items").replaceChildren(...rows);
  for (const button of all("#add-lesson button")) {
    button.setAttribute("aria-pressed", String(work.items.includes(lessonOf(button))));
  }
  one("#empty").hidden = rows.length > 0;
  one("#give").hidden = rows.length === 0;
  if (document.activeElement !== field("title")) field("title").value = work.title;
  one("#give .of-work").textContent = work.title;
  if (rows.length) share.show(workAddress(work));
  showOthers(work.others ?? []);
}

/** @param {import("../work/links.js").Work[]} others */
function showOthers(others) {
  one("#others").hidden = !others.length;
  const buttons = others.map(({ title, items }, at) => {
    const button = Object.assign(document.createElement("button"), { type: "button", value: String(at) });
    button.append(title || words("work.title"), ` (${items.length})`);
    return button;
  });
  one("#others .row").replaceChildren(...buttons);
}

/** @param {(work: import("../work/links.js").WorkDraft) => void} how */
function change(how) {
  draft.update(how);
  show();
}

/** @param {string[]} items */
function add(items) {
  change((work) => {
    const both = [...new Set([...work.items, ...items])];
    if (both.length > MOST_ITEMS) notify(words("work.full", { n: MOST_ITEMS }));
    const longer = { title: work.title, items: both.slice(0, MOST_ITEMS) };
    if (!items.length || fitsInALink(longer)) work.items = longer.items;
    else notify(words("work.too-big"));
  });
}

/** @param {HTMLElement} button Of a theme, or of any. */
function addPuzzles(button) {
  const { items } = draft.read();
  const theme = button.getAttribute("value");
  const fresh = matching(theme ? [theme] : themes, chosenIn("tier")).filter(({ id }) => !items.includes(`p:${id}`));
  const shuffled = fresh.map((puzzle) => ({ puzzle, luck: Math.random() })).sort((a, b) => a.luck - b.luck);
  // The themes take turns, or a large one would crowd out the others.
  const turns = shuffled.map(({ puzzle }, at) => {
    return { puzzle, turn: shuffled.slice(0, at).filter((one) => one.puzzle.theme === puzzle.theme).length };
  });
  const chosen = turns
    .sort((a, b) => a.turn - b.turn)
    .slice(0, Number(chosenIn("number")))
    .map(({ puzzle }) => puzzle);
  notify(chosen.length ? words("work.added", { n: chosen.length }) : words("work.no-more"));
  add(chosen.sort((a, b) => a.tier - b.tier).map(({ id }) => `p:${id}`));
}

/** @param {string} link To a puzzle, a worksheet or set work. Returns whether it was one. */
function addFrom(link) {
  const [page, hash = ""] = link.trim().split("#");
  const address = new URLSearchParams(hash);
  const code = address.get("work") ?? address.get("add");
  const ids = (address.get("puzzles")?.split(".") ?? [hash]).filter(puzzleCalled);
  const read = code === null ? { data: { items: ids.map((id) => `p:${id}`) } } : readWork(code);
  if ("trouble" in read) notify(words(read.trouble));
  else if (!read.data.items.length || !page.includes(`/${html.dataset.game}/`)) notify(words("work.not-a-link"));
  else add(read.data.items);
  return "data" in read && read.data.items.length > 0;
}

/** @param {HTMLElement} button */
const rowOf = (button) => Number(button.closest("li")?.dataset.at);

const keepTitle = () => change((work) => Object.assign(work, { title: field("title").value.trim() }));

field("title").addEventListener("input", keepTitle);
if (field("title").value) keepTitle(); // Typed before this script arrived.
onPress(document, "#add-lesson button", (button) => {
  const item = lessonOf(button);
  if (button.getAttribute("aria-pressed") === "false") add([item]);
  else change((work) => Object.assign(work, { items: work.items.filter((each) => each !== item) }));
});
onPress(document, "#add-puzzles button", addPuzzles);
one("#add-link").addEventListener("submit", (event) => {
  event.preventDefault();
  if (addFrom(field("link").value)) field("link").value = "";
});
onPress(one("#items"), "[data-up]", (button) => {
  const at = rowOf(button);
  change(({ items }) => items.splice(at - 1, 0, ...items.splice(at, 1)));
  one(`#items [data-at="${at - 1}"] button:not([hidden])`).focus();
});
onPress(one("#items"), "[data-remove]", (button) => {
  change(({ items }) => items.splice(rowOf(button), 1));
  one("#in-order").focus();
});
onPress(one("#others"), "button", (button) => {
  const current = draft.read();
  const [chosen] = current.others?.splice(Number(button.getAttribute("value")), 1) ?? [];
  if (chosen) draft.write({ ...chosen, others: listsIn(current) });
  one("#in-order").focus();
  show();
});
onPress(document, "#clear", () => {
  if (confirm(readable(words("work.clear-sure")))) change((work) => Object.assign(work, { title: "", items: [] }));
});
for (const event of ["storage", "pageshow"]) addEventListener(event, show);
if (location.hash) {
  addFrom(location.href);
  history.replaceState(null, "", location.pathname);
}
show();
