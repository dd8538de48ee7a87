// The way from a lesson into a live game, which has scripts and styles that a lesson does not wait for.

import { loadStyles, one, onPress } from "../ui/dom.js";
import { loadShapes } from "../ui/shapes.js";

const SETTLED_IN = 3; // Tasks solved.

const lesson = one(".lesson");
let solvedHere = 0;

/** Resolves to nothing if the network fails. */
async function loadPractice() {
  const loading = Promise.all([loadShapes(), loadStyles("live-game")]);
  const practice = await import("../ui/practice.js");
  const [hasShapes] = await loading;
  return hasShapes ? practice : undefined;
}

/** A learner who reaches for a game, or has settled into the lesson, is likely to need Python. */
export async function expectPractice() {
  if ("practice" in lesson.dataset) (await loadPractice())?.prepare();
}

export function noteSolved() {
  solvedHere += 1;
  if (solvedHere === SETTLED_IN) expectPractice();
}

onPress(lesson, "[data-practise]", async (pressed) => (await loadPractice())?.practise(pressed));
for (const sign of ["pointerover", "focusin"]) {
  lesson.addEventListener(sign, ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-practise]")) expectPractice();
  });
}
