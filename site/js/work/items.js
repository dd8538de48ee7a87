// What the items of set work are called on this site.

import { listed } from "../pages/puzzle-bank.js";
import { all, one, words } from "../ui/dom.js";

const names = /** @type {HTMLTemplateElement} */ (one("#names")).content;

/** @param {string} item */
export const partsOf = (item) => [item[0], item.slice(2)];

/** @param {string} id */
export const puzzleCalled = (id) => listed.find((puzzle) => puzzle.id === id);

/** @param {string} key `l:SLUG` or `t:THEME`. */
const named = (key) => all("[data-name]", names).find(({ dataset }) => dataset.name === key);

/** @param {string} item */
export function isGone(item) {
  const [kind, name] = partsOf(item);
  return kind === "l" ? !named(item) : kind === "p" && !puzzleCalled(name);
}

/** @param {string} item */
export function labelOf(item) {
  const [kind, name] = partsOf(item);
  const label = Object.assign(document.createElement("span"), { className: "grow" });
  const puzzle = puzzleCalled(name);
  const title = named(puzzle ? `t:${puzzle.theme}` : item)?.cloneNode(true);
  const small = document.createElement("small");
  small.append(words(kind === "l" ? "work.lesson" : "work.puzzle"), " ", "★".repeat(puzzle?.tier ?? 0));
  label.append(small, " ", title ?? words(kind === "o" ? "work.own" : "work.gone"));
  return label;
}
