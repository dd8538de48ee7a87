// A lesson, one step at a time.

import { lessonProgress } from "../storage/learners.js";
import { all, announce, loadStyles, one, onPress, plain } from "../ui/dom.js";
import { tableInWords } from "../ui/keys.js";
import { dropLeftEntries } from "../ui/layers.js";
import { loadMotion, Task } from "../ui/task.js";
import { lookUp } from "./lesson-replies.js";

const SETTLED_IN = 3; // Tasks solved.

const lesson = one(".lesson");
const steps = all(".step", lesson);
const [back, next, finish] = ["#back", "#next", "#finish"].map((id) => /** @type {HTMLAnchorElement} */ (one(id)));
const stepList = /** @type {HTMLDetailsElement} */ (one("#step-list"));
/** @type {Map<HTMLElement, Task>} */
const tasks = new Map();
const finished = one(".finished", lesson);
let current = -1;
let solvedHere = 0;

/** @param {(progress: import("../storage/learners.js").LessonProgress) => void} change */
function save(change) {
  lessonProgress().update((lessons) => {
    const id = lesson.dataset.lesson ?? "";
    lessons[id] ??= { step: 1, solved: [], finished: false, time: 0 };
    lessons[id].time = Date.now();
    change(lessons[id]);
  });
}

/** Free play has a whole game's scripts and styles, which a lesson does not wait for. */
async function loadPractice() {
  const styled = Promise.all(["game", "game-sizes", "menu"].map(loadStyles));
  const practice = await import("../ui/practice.js");
  await styled;
  return practice;
}

/** A learner who reaches for free play, or has settled into the lesson, is likely to need Python. */
async function expectPractice() {
  if (lesson.querySelector("[data-practise]")) (await loadPractice()).prepare();
}

function solvedAll() {
  const solved = lessonProgress().read()[lesson.dataset.lesson ?? ""]?.solved ?? [];
  const ids = all("[data-task]", lesson).map((view) => view.dataset.task ?? "");
  return ids.every((id) => solved.includes(id));
}

/**
 * The last step bears the stamp once every task is solved.
 * @param {number} delay Until the motion of the last move is over.
 */
async function awardStamp(delay) {
  if (!solvedAll()) return;
  finished.hidden = false;
  announce(all(".step.current .reply:not([hidden]) .says, .finished", lesson).map(plain).join(" "));
  (await loadMotion())?.celebrate(finished, delay);
}

/**
 * @param {HTMLElement} step
 * @param {number} at
 */
function showTaskView(step, at) {
  const views = all(".task-view", step);
  for (const [index, view] of views.entries()) view.classList.toggle("current", index === at);
  step.classList.remove("done");
  const view = views[at];
  if (view?.dataset.task && !tasks.has(view)) tasks.set(view, taskOf(step, view, at, at === views.length - 1));
  tasks.get(view)?.reset();
}

/**
 * @param {HTMLElement} step
 * @param {HTMLElement} view
 * @param {number} at
 * @param {boolean} isLast
 */
function taskOf(step, view, at, isLast) {
  const tabulated = JSON.parse(/** @type {HTMLTemplateElement} */ (one(".replies", view)).content.textContent ?? "");
  const task = new Task(view, {
    reply(answer) {
      const reply = lookUp(tabulated, answer);
      const more = isLast && reply.right ? step.querySelector(".solved")?.innerHTML : "";
      return more ? { ...reply, says: reply.says + more } : reply;
    },
    hints: () => tabulated.hints,
    answered({ right }) {
      const id = view.dataset.task ?? "";
      step.classList.toggle("done", right && isLast);
      if (!right) return;
      save((progress) => {
        if (!progress.solved.includes(id)) progress.solved.push(id);
      });
      solvedHere += 1;
      if (solvedHere === SETTLED_IN) expectPractice();
    },
    shown({ right }, motionMs) {
      if (right && isLast && step === steps.at(-1)) awardStamp(motionMs);
    },
  });
  task.onward.addEventListener("click", () => {
    if (isLast) return (next.hidden ? finish : next).click();
    showTaskView(step, at + 1);
    const following = one(".task-view.current", step);
    tasks.get(following)?.board.focus();
    following.scrollIntoView({ block: "nearest" });
    announce([tableInWords(following), ...all(".given, .prompt p", following).reverse().map(plain)].join(" "));
  });
  return task;
}

function showStep() {
  const asked = steps.findIndex((step) => `#${step.id}` === location.hash);
  const arriving = current < 0;
  current = Math.max(asked, 0);
  const last = current === steps.length - 1;
  save((progress) => {
    progress.step = current + 1;
    progress.finished ||= last;
  });
  for (const [index, step] of steps.entries()) step.classList.toggle("current", index === current);
  for (const [index, link] of all("a", stepList).entries()) link.ariaCurrent = index === current ? "step" : null;
  showTaskView(steps[current], 0);
  lesson.classList.add("ready");
  one("#step-number").textContent = String(current + 1);
  one("#steps-done").style.scale = `${(current + 1) / steps.length} 1`;
  back.href = current ? `#step-${current}` : (back.dataset.course ?? "");
  next.href = `#step-${current + 2}`;
  next.hidden = last;
  finish.hidden = !last;
  stepList.open = false;
  const endsHere = last && !steps[current].querySelector("[data-task]");
  finished.hidden = !(endsHere && solvedAll());
  if (arriving) return;
  one("h2", steps[current]).focus({ preventScroll: true });
  scrollTo(0, 0);
  if (endsHere) awardStamp(0);
}

/** @param {number} by */
function turn(by) {
  if (steps[current + by] && !document.querySelector("dialog[open]")) location.hash = steps[current + by].id;
}

addEventListener("hashchange", showStep);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (by && !modified && !event.repeat && !(event.target instanceof HTMLInputElement)) turn(by);
});

/** @type {Touch | null} */
let touched = null;
lesson.addEventListener(
  "touchstart",
  ({ touches, target }) => {
    const mayDrag = /** @type {Element} */ (target).closest(".hand button");
    touched = touches.length === 1 && !mayDrag ? touches[0] : null;
  },
  { passive: true },
);
lesson.addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touched || (visualViewport?.scale ?? 1) > 1.01) return; // A zoomed page is being panned.
  const [across, down] = [end.clientX - touched.clientX, end.clientY - touched.clientY];
  if (Math.abs(across) > 60 && Math.abs(across) > 2 * Math.abs(down)) turn(across < 0 ? 1 : -1);
});

onPress(lesson, "[data-practise]", async (pressed) => (await loadPractice()).practise(pressed));
for (const sign of ["pointerover", "focusin"]) {
  lesson.addEventListener(sign, ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-practise]")) expectPractice();
  });
}

dropLeftEntries();
showStep();
