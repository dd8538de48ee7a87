// Makes room for a reply on a small screen, by collapsing the words that have been read already.

import { hooks } from "../games/hooks.js";
import { all, one } from "../ui/dom.js";

const WORDS = ["prose", "question", "heading"];
const FOR_COMFORT = ["prose", "question"]; // Worth collapsing just to keep the table easy to read.

/** @param {Element} box */
const scrolls = (box) => box.clientHeight > 1 && box.scrollHeight > box.clientHeight + 1;

/**
 * Returns what to collapse, in order, from a task in this state. pages/lesson/collapse.css says what each does.
 * @param {Element | null} view
 */
function collapsesFor(view) {
  if (!view?.querySelector(".reply:not([hidden])")) return ["snug", "tight"];
  const question = view.matches("[data-state=open]") ? [] : ["question"];
  return ["prose", ...question, "heading", "snug", "outcome", "news", "seats", "tight"];
}

/**
 * Collapses no more than it must for the step to fit the screen.
 * @param {HTMLElement} step
 */
export function collapse(step) {
  const view = step.querySelector(".task-view.current");
  const boxes = all(":scope > .prose, .current > .reply, .current > .board > :is(.table, .diagram)", step);
  const isUnderWords = view && getComputedStyle(one(".board", view)).position !== "absolute";
  /** @param {string} name Side by side, the words and the table are each collapsed for their own sake. */
  const overflows = (name) =>
    boxes.some((box) => (isUnderWords || WORDS.includes(name) === !box.closest(".board")) && scrolls(box));
  step.dataset.collapse = "";
  for (const name of collapsesFor(view)) {
    const isCramped = isUnderWords && FOR_COMFORT.includes(name) && hooks.isCramped?.(view);
    if (isCramped || overflows(name)) step.dataset.collapse += ` ${name}`;
  }
  // What still scrolls must be within reach of a keyboard.
  for (const box of boxes) {
    if (scrolls(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

/**
 * Gives a reply the button that puts it away, and so brings back what was collapsed.
 * @param {import("../ui/task.js").Task} task
 */
export function addPutAwayButton(task) {
  const template = /** @type {HTMLTemplateElement} */ (one("#put-away"));
  const button = one("button", /** @type {DocumentFragment} */ (document.importNode(template.content, true)));
  button.addEventListener("click", () => task.putReplyAway());
  task.box.element.prepend(button);
}

// Words that an author has put in <details> may open below the end of a box that scrolls.
addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.matches(".step.current :is(.prose, .says) details"))) return;
    collapse(one(".step.current"));
    if (target.open) target.scrollIntoView({ block: "nearest" });
  },
  true,
);
