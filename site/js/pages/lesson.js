// A lesson, one step at a time, and then its ending.

import { learnerName, onLearnerChange } from "../storage/learners.js";
import { keepNothing, noteStep, renewIds } from "../storage/progress.js";
import { followRenaming } from "../storage/renamed-lessons.js";
import { all, html, one } from "../ui/dom.js";
import { dropLeftEntries } from "../ui/layers.js";
import { offerReading, stopReading } from "../ui/read-aloud.js";
import { collapse } from "./lesson-collapse.js";
import { finishIfSolved, showEnding } from "./lesson-end.js";
import { fetchReplies } from "./lesson-replies.js";
import { Step } from "./lesson-step.js";

const SWIPE = 60; // Pixels.

const isProjected = html.classList.contains("projected");
const lesson = one(".lesson");
const [back, next] = ["#back", "#next"].map((id) => /** @type {HTMLAnchorElement} */ (one(id)));
const stepList = /** @type {HTMLDetailsElement} */ (one("#step-list"));
let lessonId = "";
/** @type {Step[]} */
let steps = [];
/** @type {HTMLElement[]} The steps, and the ending. */
let screens = [];
let current = -1;

/** Once a step has nothing left to do, the way on is the thing to press. A solved task has a button of its own. */
function changed() {
  next.classList.toggle("primary", Boolean(steps[current]?.isDone && !steps[current].task));
  if (current === steps.length - 1) finishIfSolved(lessonId);
}

function showPager() {
  const number = Math.min(current + 1, steps.length);
  for (const [index, link] of all("a", stepList).entries()) link.ariaCurrent = index === current ? "step" : null;
  one("#step-number").textContent = String(number);
  one("#steps-done").style.setProperty("--done", String(number / steps.length));
  back.href = current ? `#${screens[current - 1].id}` : (back.dataset.course ?? "");
  next.hidden = current === steps.length;
  if (!next.hidden) next.href = `#${screens[current + 1].id}`;
  stepList.open = false;
}

function followAddress() {
  const asked = screens.findIndex(({ id }) => `#${id}` === location.hash);
  if (Math.max(asked, 0) === current || !screens.length) return;
  const arriving = current < 0;
  current = Math.max(asked, 0);
  stopReading();
  for (const [index, screen] of screens.entries()) screen.classList.toggle("current", index === current);
  lesson.classList.add("ready");
  showPager();
  if (steps[current]) {
    noteStep(lessonId, current + 1);
    steps[current].show(!arriving);
  } else showEnding(lessonId, !arriving);
  lesson.scrollTo(0, 0);
  if (!arriving) one("h2", screens[current]).focus({ preventScroll: true });
}

/** @param {number} by */
function turn(by) {
  if (document.querySelector("dialog[open]") || steps[current]?.turn(by) || !screens[current + by]) return;
  if (html.classList.contains("previewed"))
    location.replace(`#${screens[current + by].id}`); // Back is the editor's.
  else location.hash = screens[current + by].id;
  followAddress(); // At once, or a key that came before `hashchange` would act on the step that was left.
}

function showLearner() {
  one("#learner").textContent = learnerName();
}

addEventListener("hashchange", followAddress);
back.addEventListener("click", (event) => steps[current]?.turn(-1) && event.preventDefault());
next.addEventListener("click", (event) => steps[current]?.turn(1) && event.preventDefault());
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (by && !isProjected && !modified && !event.repeat && !(event.target instanceof HTMLInputElement)) turn(by);
});

/** @type {Touch | null} Where a swipe began. Only the words can be swiped: a finger on the table is there to play. */
let swipe = null;
lesson.addEventListener(
  "touchstart",
  ({ touches, target }) => {
    swipe =
      touches.length === 1 && /** @type {Element} */ (target).closest(".prose, .beats, .ending") ? touches[0] : null;
  },
  { passive: true },
);
lesson.addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!swipe || (visualViewport?.scale ?? 1) > 1.01) return; // A zoomed page is being panned.
  const [across, down] = [end.clientX - swipe.clientX, end.clientY - swipe.clientY];
  if (Math.abs(across) > SWIPE && Math.abs(across) > 2 * Math.abs(down)) turn(across < 0 ? 1 : -1);
});

const collapseAgain = () => steps[current] && collapse(steps[current].element);
addEventListener("resize", collapseAgain);
document.fonts.addEventListener("loadingdone", collapseAgain);
new MutationObserver(collapseAgain).observe(document.documentElement, { attributeFilter: ["data-reading"] });

offerReading(() => steps[current]?.toRead() ?? [one("#end .verdict")]);
onLearnerChange(() => {
  showLearner();
  if (current === steps.length) showEnding(lessonId, false);
});

/** Opens at the place that the address and its entry in the history name, as a reload does. */
export function arrive() {
  current = -1;
  followAddress();
}

/** Starts the steps that are on the page now. */
export async function begin() {
  lessonId = lesson.dataset.lesson ?? "";
  steps = all(".step", lesson).map((element) => new Step(element, lessonId, { changed, goOn: () => turn(1) }));
  screens = [...steps.map(({ element }) => element), one("#end")];
  if (isProjected) keepNothing();
  else showLearner();
  const taskIds = all("[data-task]").map(({ dataset }) => `${dataset.task} ${dataset.earlier}`);
  if (lesson.dataset.lessons) followRenaming(lessonId, taskIds, lesson.dataset.lessons.split(" "));
  renewIds(lessonId, taskIds);
  dropLeftEntries();
  arrive();
  fetchReplies(); // Now, so that the first answer need not wait for them.
  if (isProjected) (await import("./lesson-projected.js")).project(() => steps[current], turn);
  else if (new URLSearchParams(location.search).has("work")) await import("./lesson-in-work.js");
}

if (lesson.dataset.lesson) begin(); // Else lesson-written.js brings the steps.
