// Makes room for a reply on a small screen, by folding away the words that have been read already.

import { all, one } from "../ui/dom.js";

const ROOMY = 130; // Pixels of height in which a layout of dominoes is still easy to read.

/** @param {Element} box */
const scrolls = (box) => box.scrollHeight > box.clientHeight + 1;

/** @param {HTMLElement} step */
const boxesOf = (step) => all(":scope > .prose, .current > .reply:not([hidden])", step);

/** @param {HTMLElement} step */
const overflows = (step) => [one(".lesson"), ...boxesOf(step)].some(scrolls);

/**
 * The prose goes first; and the question too once it has been answered.
 * @param {HTMLElement} step
 */
export function fold(step) {
  delete step.dataset.fold;
  const view = step.querySelector(".task-view.current");
  if (view?.querySelector(".reply:not([hidden])")) {
    const middle = view.querySelector(".fives > .middle");
    const underWords = getComputedStyle(one(".board", view)).position !== "absolute";
    const cramped = () => overflows(step) || (underWords && middle !== null && middle.clientHeight < ROOMY);
    if (cramped()) step.dataset.fold = "prose";
    if (cramped() && view.matches("[data-state=solved]")) step.dataset.fold = "prompt";
  }
  // What still scrolls must be within reach of a keyboard.
  for (const box of boxesOf(step)) {
    if (scrolls(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

/**
 * Gives a reply the button that puts it away, and so brings back what was folded.
 * @param {import("../ui/task.js").Task} task
 */
export function allowUnfolding(task) {
  const template = /** @type {HTMLTemplateElement} */ (one("#put-away"));
  const button = one("button", /** @type {DocumentFragment} */ (document.importNode(template.content, true)));
  button.addEventListener("click", () => task.putReplyAway());
  task.box.element.prepend(button);
}
