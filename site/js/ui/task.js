// The one controller of lessons' tasks and of puzzles. Its markup is the `task` macro in templates/task.html.

import { loadGameMotion } from "../games/hooks.js";
import { Board } from "./board.js";
import { all, one, words } from "./dom.js";
import { setMood } from "./faces.js";
import { NumberPad } from "./number-pad.js";
import { ReplyBox } from "./reply.js";
import { markWords } from "./spans.js";

/** @import { UiEvent, Hint, Reply } from "../python/protocol.js" */

/**
 * @typedef {object} Judge
 * @property {(answer: string) => Promise<Reply | null>} reply Null if there is none to be had now.
 * @property {() => Promise<Hint[] | undefined>} hints Likewise.
 * @property {(reply: Reply, hintsUsed: number) => void} answered Called before anything is shown, to save first.
 * @property {() => void} [said] Called whenever a reply comes or goes, before any motion is planned.
 */

const MOODS = { right: "happy", wrong: "surprised", hint: "calm" };

/** Resolves to the module for motion, or to nothing if it cannot be loaded. A task can be answered without it. */
export async function loadMotion() {
  try {
    const loadingOwn = loadGameMotion();
    const motion = await import("../motion/motion.js");
    await loadingOwn;
    return motion;
  } catch {
    return undefined;
  }
}

export class Task {
  /** @type {import("../motion/motion.js").Motion | undefined} */
  #motion;
  #teacher;
  #start = "";
  #hints = 0;
  #hinting = false;
  #judging = false;
  #posed = 0; // Counts the resets, so that a reply that comes after one is dropped.

  /**
   * @param {HTMLElement} element
   * @param {Judge} judge
   */
  constructor(element, judge) {
    this.element = element;
    this.judge = judge;
    this.#teacher = one(".reply .face", element);
    this.box = new ReplyBox(element);
    this.board = new Board(
      one(".board", element),
      (answer) => this.answer(answer),
      (advice) => this.say("hint", advice),
    );
    this.pad = new NumberPad(this.board.element);
    loadMotion().then((loaded) => {
      this.#motion = loaded && new loaded.Motion(this.board.element);
    });
    this.#start = this.board.element.innerHTML;
    this.retry = one(".retry", element);
    this.onward = one(".onward", element);
    this.hint = one(".hint", element);
    this.hint.addEventListener("click", () => this.#giveHint());
    this.retry.addEventListener("click", () => {
      const play = this.#motion?.prepare();
      this.#takeBack();
      this.board.focus();
      play?.();
    });
  }

  /**
   * Starts over, from another position if one is given.
   * @param {string} [markup]
   */
  reset(markup = this.#start) {
    this.#start = markup;
    markWords(one(".prompt", this.element));
    this.#hints = 0;
    this.#posed += 1;
    this.#judging = false;
    this.#takeBack();
    this.pad.clear();
  }

  /**
   * Goes on to the position that a right move has led to.
   * @param {() => void} show
   * @param {UiEvent[]} [events]
   */
  moveOn(show, events) {
    const play = this.#motion?.prepare();
    show();
    play?.(events, { verdict: "right" });
  }

  /**
   * @param {"right" | "wrong" | "hint"} tone
   * @param {string | Node} message
   */
  say(tone, message) {
    this.#showButtons();
    setMood(this.#teacher, MOODS[tone]);
    this.box.show(tone, message);
    this.judge.said?.();
  }

  putReplyAway() {
    this.box.hide();
    this.judge.said?.();
    const button = [this.retry, this.onward].find(({ hidden }) => !hidden);
    if (button) button.focus();
    else this.board.focus();
  }

  /**
   * Returns what there is to read aloud. A reply is the news, so it comes first, and alone once the task is done.
   * @param {HTMLElement[]} lead What stands before the question.
   */
  toRead(lead = []) {
    const reply = this.box.element.hidden ? [] : [this.box.says];
    if (reply.length && this.element.dataset.state === "solved") return reply;
    return [...reply, ...lead, ...all(".prompt p, .given, .choices", this.element)];
  }

  #takeBack() {
    this.board.show(this.#start);
    this.box.hide();
    this.element.dataset.state = "open";
    this.#showButtons();
    this.judge.said?.();
  }

  #showButtons() {
    this.retry.hidden = this.element.dataset.state !== "shown";
    this.onward.hidden = this.element.dataset.state !== "solved";
  }

  /** @param {string} answer */
  async answer(answer) {
    if (this.#judging) return;
    if (!answer.trim()) return this.say("hint", words("task.number-first"));
    const posed = this.#posed;
    this.#judging = true;
    const reply = await this.judge.reply(answer);
    if (posed !== this.#posed) return;
    this.#judging = false;
    if (!reply) return this.board.clear();
    this.judge.answered(reply, this.#hints);
    const play = reply.board ? this.#motion?.prepare() : undefined;
    if (reply.board) this.board.show(reply.board);
    else this.board.clear();
    this.pad.markTried();
    const wrongState = reply.board ? "shown" : "open"; // A wrong move that is shown must be taken back.
    this.element.dataset.state = reply.right ? "solved" : wrongState;
    const verdict = reply.right ? "right" : "wrong";
    this.say(verdict, reply.says);
    if (reply.board) (reply.right ? this.onward : this.retry).focus({ preventScroll: true });
    if (play) play(reply.events, { verdict });
    else this.#motion?.judge(verdict);
  }

  async #giveHint() {
    if (this.#hinting) return; // Taps that pile up while Python is slow would use up hints that nobody has seen.
    const posed = this.#posed;
    this.#hinting = true;
    const hints = await this.judge.hints();
    this.#hinting = false;
    if (posed !== this.#posed || !hints) return;
    if (this.element.dataset.state === "shown") this.#takeBack();
    this.#hints = Math.min(this.#hints + 1, hints.length);
    this.board.mark(hints[this.#hints - 1].marks);
    this.say("hint", hints[this.#hints - 1].says);
  }
}
