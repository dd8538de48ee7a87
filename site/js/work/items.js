// What the items of set work are called on this site.

import { listed } from "../pages/puzzle-bank.js";
import { all, html, one, words } from "../ui/dom.js";
import { writtenLessonIn } from "./written.js";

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
  if (kind === "w") return !writtenLessonIn(item);
  return kind === "l" ? !named(item) : kind === "p" && !puzzleCalled(name);
}

/** @param {string} item */
export function labelOf(item) {
  const [kind, name] = partsOf(item);
  const label = Object.assign(document.createElement("span"), { className: "grow" });
  const puzzle = puzzleCalled(name);
  const written = writtenLessonIn(item);
  const title = written ? titleOf(written) : named(puzzle ? `t:${puzzle.theme}` : item)?.cloneNode(true);
  const small = document.createElement("small");
  const what = { l: "work.lesson", w: "work.written" }[kind] ?? "work.puzzle";
  small.append(words(what), " ", "★".repeat(puzzle?.tier ?? 0));
  label.append(small, " ", title ?? words(kind === "o" ? "work.own" : "work.gone"));
  return label;
}

/** @param {import("./written.js").WrittenLesson} lesson */
function titleOf(lesson) {
  const [lang, { title }] = Object.entries(lesson).find(([code]) => code === html.lang) ?? Object.entries(lesson)[0];
  return Object.assign(document.createElement("b"), { lang, textContent: title });
}
