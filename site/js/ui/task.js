// The one controller of lessons' tasks and of puzzles. Its markup is the `task` macro in templates/parts.html.

import { Board } from "./board.js";
import { one } from "./dom.js";
import { ReplyBox } from "./reply.js";

/** @import { Hint, Reply } from "../python/protocol.js" */

/**
 * @typedef {object} Judge
 * @property {(answer: string) => Reply | Promise<Reply>} reply
 * @property {() => Hint[] | Promise<Hint[]>} hints
 * @property {(reply: Reply, hintsUsed: number) => void} answered Called before anything is shown, to save first.
 */

export class Task {
  #start = "";
  #hints = 0;
  #judging = false;
  #posed = 0; // Counts the resets, so that a reply that comes after one is dropped.

  /**
   * @param {HTMLElement} element
   * @param {Judge} judge
   */
  constructor(element, judge) {
    this.element = element;
    this.judge = judge;
    this.box = new ReplyBox(element);
    this.board = new Board(
      one(".board", element),
      (answer) => this.#answer(answer),
      (text) => this.#say("hint", new Text(text)),
    );
    this.#start = this.board.element.innerHTML;
    this.retry = one(".retry", element);
    this.onward = one(".onward", element);
    this.hint = one(".hint", element);
    this.hint.addEventListener("click", () => this.#giveHint());
    this.retry.addEventListener("click", () => {
      this.#takeBack();
      this.board.focus();
    });
  }

  /**
   * Starts over, from another position if one is given.
   * @param {string} [markup]
   */
  reset(markup = this.#start) {
    this.#start = markup;
    this.#hints = 0;
    this.#posed += 1;
    this.#judging = false;
    this.#takeBack();
    this.element.querySelector("form")?.reset();
  }

  #takeBack() {
    this.board.show(this.#start);
    this.box.hide();
    this.element.dataset.state = "open";
  }

  /** @param {string} answer */
  async #answer(answer) {
    if (this.#judging) return;
    const posed = this.#posed;
    this.#judging = true;
    const reply = await this.judge.reply(answer);
    if (posed !== this.#posed) return;
    this.#judging = false;
    this.judge.answered(reply, this.#hints);
    if (reply.board) this.board.show(reply.board);
    else this.board.clear();
    const wrongState = reply.board ? "shown" : "open"; // A wrong move that is shown must be taken back.
    this.element.dataset.state = reply.right ? "solved" : wrongState;
    this.#say(reply.right ? "right" : "wrong", reply.says);
    if (reply.board) (reply.right ? this.onward : this.retry).focus({ preventScroll: true });
  }

  async #giveHint() {
    const posed = this.#posed;
    const hints = await this.judge.hints();
    if (posed !== this.#posed) return;
    if (this.element.dataset.state === "shown") this.#takeBack();
    this.#hints = Math.min(this.#hints + 1, hints.length);
    this.board.mark(hints[this.#hints - 1].marks);
    this.#say("hint", hints[this.#hints - 1].says);
  }

  /**
   * @param {"right" | "wrong" | "hint"} tone
   * @param {string | Node} message
   */
  #say(tone, message) {
    this.retry.hidden = this.element.dataset.state !== "shown";
    this.onward.hidden = this.element.dataset.state !== "solved";
    this.box.show(tone, message);
  }
}
