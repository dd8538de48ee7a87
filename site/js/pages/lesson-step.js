// One step of a lesson, with its demonstrations and tasks one after another.

import { noteAnswer, progressIn } from "../storage/progress.js";
import { all, announce, isShown, one, plain } from "../ui/dom.js";
import { tableInWords } from "../ui/keys.js";
import { uncovered } from "../ui/layers.js";
import { readOn, stopReading } from "../ui/read-aloud.js";
import { respell } from "../ui/spelling.js";
import { Task } from "../ui/task.js";
import { addPutAwayButton, collapse } from "./lesson-collapse.js";
import { Demonstration } from "./lesson-demonstration.js";
import { expectPractice, noteSolved } from "./lesson-practice.js";
import { lookUp, repliesFor, rightAnswer } from "./lesson-replies.js";

export class Step {
  /** @type {Map<HTMLElement, Task>} */
  #tasks = new Map();
  /** @type {Map<HTMLElement, Demonstration>} */
  #demonstrations = new Map();
  #at = 0;
  isDone = false;

  /**
   * @param {HTMLElement} element
   * @param {string} lessonId
   * @param {{changed: () => void, goOn: () => void}} lesson
   */
  constructor(element, lessonId, lesson) {
    this.element = element;
    this.lessonId = lessonId;
    this.lesson = lesson;
    this.views = all(".task-view", element);
    element.addEventListener("played-out", () => this.#answered(true));
    element.addEventListener("left-played-out", () => this.#leftPlayedOut());
  }

  /** The one on show, if a task is. */
  get task() {
    return this.#tasks.get(this.views[this.#at]);
  }

  get #demonstration() {
    return this.#demonstrations.get(this.views[this.#at]);
  }

  /**
   * Opens where a reload left it, or else after the tasks that are solved, if any is left.
   * @param {boolean} justReached As against a reload, which shows no motion.
   */
  show(justReached) {
    const { solved } = progressIn(this.lessonId);
    const unsolved = this.views.findIndex(({ dataset }) => dataset.task && !solved.includes(dataset.task));
    const done = this.views.slice(0, Math.max(unsolved, 0)).map(({ dataset }) => Boolean(dataset.task));
    const { task: kept, beat } = history.state ?? {};
    this.#showView(this.views[kept] ? kept : done.lastIndexOf(true) + 1);
    one(".prose", this.element).scrollTo(0, 0);
    const demonstration = this.#demonstration;
    if (!demonstration) return;
    const at = beat <= demonstration.last ? beat : Number(demonstration.element.dataset.opensAt);
    demonstration.go(at, { moves: false, speaks: justReached });
    if (!justReached || at) return;
    demonstration.ready.then(() => {
      if (demonstration.at === 0 && isShown(this.element)) demonstration.go(0, { speaks: false });
    });
  }

  /**
   * Goes to the next or the last beat, or into a demonstration or out of it. Returns whether the step had more.
   * A task may be passed by, and so may a plain run of moves.
   * @param {number} by
   */
  turn(by) {
    const demonstration = this.#demonstration;
    const beat = (demonstration?.at ?? 0) + by;
    const isAtItsOpening = by < 0 && String(demonstration?.at) === demonstration?.element.dataset.opensAt;
    if (demonstration && beat >= 0 && beat <= demonstration.last && !isAtItsOpening) {
      demonstration.go(beat, { moves: by > 0 });
      return true;
    }
    let to = this.#at + by;
    while (!demonstration && this.views[to]?.matches(":not(.demonstration)")) to += by;
    if (this.views[to]) this.#enter(to, by);
    return Boolean(this.views[to]);
  }

  /** Shows the answer or, once that is done, the next task. Returns whether there was either. */
  advance() {
    const { task } = this;
    if (!task || this.isDone) return false;
    if (task.element.dataset.state === "solved") this.#goOn();
    else {
      task.reset();
      repliesFor(task.element).then((tabulated) => tabulated && task.answer(rightAnswer(tabulated)));
    }
    return true;
  }

  toRead() {
    const { task } = this;
    const [prose, demonstration] = [one(".prose", this.element), this.#demonstration];
    if (!demonstration) return task ? task.toRead([prose]) : [prose];
    const isFirst = this.#at === 0 && String(demonstration.at) === demonstration.element.dataset.opensAt;
    return [...(isFirst ? [prose] : []), demonstration.words, ...all(".laid-out", demonstration.element)];
  }

  /** @param {number} at */
  #showView(at) {
    this.#at = at;
    for (const [index, view] of this.views.entries()) view.classList.toggle("current", index === at);
    this.element.dispatchEvent(new Event("step-opening", { bubbles: true }));
    respell(this.element); // At once, since its words are about to be measured.
    const view = this.views.at(at);
    this.isDone = !view?.dataset.task;
    if (view?.matches("[data-game]")) {
      this.isDone = progressIn(this.lessonId).solved.includes(view.dataset.task ?? "");
      if (this.isDone) this.#showWordsForTheEnd();
      expectPractice();
    } else if (view?.dataset.task) {
      if (!this.#tasks.has(view)) this.#tasks.set(view, this.#taskOf(view));
      this.#tasks.get(view)?.reset();
    } else if (view?.matches(".demonstration") && !this.#demonstration) {
      this.#demonstrations.set(view, new Demonstration(view, () => this.#beatShown()));
    }
    collapse(this.element);
    this.lesson.changed();
  }

  #beatShown() {
    const [task, beat] = [this.#at, this.#demonstration?.at];
    if (task || beat || history.state) history.replaceState({ ...history.state, task, beat }, "");
    collapse(this.element);
    readOn();
  }

  /** @param {HTMLElement} view */
  #taskOf(view) {
    const isLast = view === all("[data-task]", this.element).at(-1);
    const task = new Task(view, {
      reply: async (answer) => {
        const tabulated = await repliesFor(view);
        if (!tabulated) return null;
        const reply = lookUp(tabulated, answer);
        const more = isLast && reply.right ? this.element.querySelector(".solved")?.innerHTML : "";
        return more ? { ...reply, says: reply.says + more } : reply;
      },
      hints: async () => (await repliesFor(view))?.hints,
      answered: ({ right }) => this.#answered(right),
      said: () => {
        stopReading();
        collapse(this.element);
      },
    });
    addPutAwayButton(task);
    task.onward.addEventListener("click", () => this.#goOn());
    return task;
  }

  /** @param {boolean} right */
  #answered(right) {
    noteAnswer(this.lessonId, this.views[this.#at].dataset.task ?? "", right);
    this.isDone = right && this.#at === this.views.length - 1;
    if (right) noteSolved();
    // The entry in the history outlasts a reload, even in a step that has been solved before.
    const task = this.isDone ? this.#at : this.#at + 1;
    if (right && this.views.length > 1) history.replaceState({ ...history.state, task, beat: 0 }, "");
    this.lesson.changed();
  }

  #goOn() {
    if (this.#at === this.views.length - 1) return this.lesson.goOn();
    this.#enter(this.#at + 1, 1);
    if (this.#demonstration) one("#next").focus();
  }

  /**
   * @param {number} at
   * @param {number} by Which way the learner is going.
   */
  #enter(at, by) {
    this.#showView(at);
    const [view, demonstration] = [this.views[at], this.#demonstration];
    if (demonstration) return demonstration.go(by > 0 ? 0 : demonstration.last, { moves: by > 0 });
    history.replaceState({ ...history.state, task: at }, "");
    this.task?.board.focus();
    announce([tableInWords(view), ...all(".given, .prompt p", view).reverse().map(plain)].join(" "));
  }

  /** Leaving a game that has been played to its end is the learner's "Go on", unless the author has more to say. */
  async #leftPlayedOut() {
    await new Promise((resolve) => setTimeout(resolve)); // The dialog has yet to give up its entry in the history.
    if (!(await uncovered()) || !this.element.matches(".current")) return;
    const words = this.#showWordsForTheEnd();
    if (!words) return this.#goOn();
    collapse(this.element);
    words.scrollIntoView({ block: "nearest" });
    announce(plain(words));
  }

  /** A game has no reply to carry the text under `[solved]`, so that joins the step's words. Returns it, if any. */
  #showWordsForTheEnd() {
    const [words] = all(".solved", this.element);
    words?.classList.remove("no-script");
    if (words) one(".prose", this.element).append(words);
    return words;
  }
}
