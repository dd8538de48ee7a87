// One puzzle at a time, judged by Python. Its markup is the `task` macro in templates/task.html.

import { ask } from "../python/engine.js";
import { html, one } from "./dom.js";
import { offerReading, stopReading } from "./read-aloud.js";
import { Task } from "./task.js";

/** @import { DrawnPuzzle } from "../python/protocol.js" */

export class Puzzle {
  /** @type {DrawnPuzzle | undefined} */
  #drawn;
  /** @type {string[]} The solver's right moves so far. */
  #line = [];
  #hints = 0;
  #posed = 0; // Counts the positions, so that a verdict on one that has been left is dropped.

  /**
   * @param {HTMLElement} element
   * @param {{solved: () => void, missed: () => void}} outcome A miss is a wrong answer, or seeing the right one.
   */
  constructor(element, outcome) {
    this.element = element;
    this.outcome = outcome;
    this.prompt = one(".prompt p", element);
    this.task = new Task(element, {
      reply: (answer) => this.#reply(answer),
      hints: () => this.#getHints(),
      answered: () => {},
      said: () => {
        stopReading();
        if (!this.task.box.element.hidden) element.scrollIntoView({ block: "nearest" });
      },
    });
    offerReading(() => this.task.toRead());
  }

  /** @param {DrawnPuzzle} drawn */
  open(drawn) {
    this.#drawn = drawn;
    this.#line = [];
    this.element.hidden = false;
    this.element.dataset.theme = drawn.position.theme;
    this.#pose(drawn.prompt, drawn.board);
  }

  showSolution() {
    if (!this.#drawn) return;
    if (this.element.dataset.state !== "solved") this.outcome.missed();
    this.open(this.#drawn);
    this.task.say("hint", this.#drawn.solution);
  }

  get #request() {
    return { position: /** @type {DrawnPuzzle} */ (this.#drawn).position, line: this.#line };
  }

  /** @param {string} answer */
  async #reply(answer) {
    const posed = this.#posed;
    this.element.setAttribute("aria-busy", "true");
    const asked = ask("puzzles.answer", { ...this.#request, answer });
    if (html.dataset.engine !== "ready") one(".loader").scrollIntoView({ block: "nearest" });
    const said = await asked;
    if (posed === this.#posed) this.element.removeAttribute("aria-busy");
    if ("refused" in said) return { right: false, says: said.refused };
    if (posed !== this.#posed) return said;
    const asks = said.prompt;
    if (!said.counts) return said;
    if (asks === null) this.outcome[said.right ? "solved" : "missed"]();
    else {
      // A new position makes the controller drop this reply, and stay open for the next move.
      this.#line.push(answer);
      this.task.moveOn(() => {
        this.#pose(asks, said.board ?? "");
        this.task.say("right", said.says);
      }, said.events);
    }
    return said;
  }

  async #getHints() {
    const posed = this.#posed;
    const said = this.#line.length || !this.#drawn ? await ask("puzzles.hints", this.#request) : this.#drawn;
    if ("refused" in said) return [{ says: said.refused, marks: [] }];
    // The last hint is the answer.
    if (posed === this.#posed && ++this.#hints >= said.hints.length) this.outcome.missed();
    return said.hints;
  }

  /**
   * @param {string} asks
   * @param {string} board
   */
  #pose(asks, board) {
    this.prompt.innerHTML = asks;
    this.#hints = 0;
    this.#posed += 1;
    this.element.removeAttribute("aria-busy");
    this.task.reset(board);
  }
}
