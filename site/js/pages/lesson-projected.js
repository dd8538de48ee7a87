// A lesson on a classroom's screen (`?project`). The keys that a clicker sends first show the answer, then go on.

import { one } from "../ui/dom.js";

const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

/**
 * @param {() => import("./lesson-step.js").Step | undefined} step The one on show.
 * @param {(by: number) => void} turn
 */
export function project(step, turn) {
  const finish = /** @type {HTMLAnchorElement} */ (one("#finish"));
  const hasNextLesson = finish.pathname.includes("/learn/");
  if (hasNextLesson) finish.search = "project";
  one("#full-screen").hidden = !document.fullscreenEnabled;
  one("#full-screen").addEventListener("click", () => {
    one("#step-list").removeAttribute("open");
    document.documentElement.requestFullscreen().catch(() => {});
  });
  addEventListener("keydown", (event) => {
    const by = KEYS[/** @type {keyof typeof KEYS} */ (event.key)];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || modified || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (by > 0 && !step() && hasNextLesson) location.assign(finish.href);
    else if (by < 0 || !step()?.advance()) turn(by);
  });
}
