// The first screen of set work: who is doing it, and its items with her marks.

import { learnerId } from "../storage/learners.js";
import { all, html, one, words } from "../ui/dom.js";
import { isGone, labelOf } from "./items.js";
import { MARKS } from "./links.js";
import { namedLearners } from "./pupil.js";

const list = one("#overview ol");

/** @param {import("./links.js").Work} work */
export function listItems({ title, items }) {
  one("#overview h2").replaceChildren(title || words("work.title"));
  const rows = items.map((item) => {
    const link = document.createElement("a");
    link.append(labelOf(item), Object.assign(document.createElement("span"), { className: "mark" }));
    const row = document.createElement("li");
    row.append(link);
    return row;
  });
  list.replaceChildren(...rows);
}

/**
 * Changes the rows in place: a finger may be on its way down onto one, as the name's field loses the focus.
 * @param {string[]} items
 * @param {number[]} marks
 * @param {(index: number) => string} addressOf
 */
export function showMarks(items, marks, addressOf) {
  for (const [index, link] of all("a", list).entries()) {
    link.dataset.item = String(index);
    if (!isGone(items[index])) link.setAttribute("href", addressOf(index));
    const [state, { sign, key }] = [one(".mark", link), MARKS[marks[index]]];
    state.dataset.sign = marks[index] ? sign : "";
    say(state, key, "spoken");
  }
}

/**
 * Leaves an element alone if it says that already.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function say(element, key, className = "") {
  if (element.dataset.says !== key) element.replaceChildren(Object.assign(words(key), { className }));
  element.dataset.says = key;
}

/**
 * Offers a button for each pupil of this device.
 * @param {boolean} isAtWork Then the present learner needs none.
 */
export function listPupils(isAtWork) {
  const { compare } = new Intl.Collator(html.lang, { numeric: true });
  const pupils = namedLearners().filter(({ id }) => !(isAtWork && id === learnerId()));
  const box = one("#pupils");
  if (box.dataset.listed === JSON.stringify(pupils)) return;
  box.dataset.listed = JSON.stringify(pupils);
  box.hidden = !pupils.length;
  const buttons = pupils
    .sort((a, b) => compare(a.name, b.name))
    .map(({ id, name }) =>
      Object.assign(document.createElement("button"), { type: "button", value: id, textContent: name }),
    );
  one(".row", box).replaceChildren(...buttons);
}
