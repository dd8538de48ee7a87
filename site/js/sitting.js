// A live game on the page. Its markup is the `sitting` macro in templates/parts.html.

import { Board } from "./board.js";
import { all, announce, chance, one, onPress } from "./dom.js";
import { ask } from "./engine.js";
import { ReplyBox } from "./reply.js";

/** @typedef {Record<string, any>} Screen A reply of engine/asobikata/worker/play.py. */

const GIVE_WAY = ["tick", "hint", "review"];

export class Sitting {
  /** @type {Screen | null} */
  screen = null;
  #timer = 0;
  #round = 0;
  #seconds = 0;
  #moving = false;

  /**
   * @param {HTMLElement} element
   * @param {string} table The engine's name for this sitting.
   * @param {(screen: Screen) => void} [changed] Called before anything is shown, to save first.
   */
  constructor(element, table, changed = () => {}) {
    this.element = element;
    this.table = table;
    this.changed = changed;
    this.box = new ReplyBox(element);
    this.aside = one(".aside", element);
    this.board = new Board(
      one(".board", element),
      (move) => this.#move(move),
      (text) => this.box.show("hint", new Text(text)),
    );
    onPress(element, "button[data-op]", ({ dataset }) => this.send(dataset.op ?? "", { arg: dataset.arg }));
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.dataset.op) this.send(target.dataset.op, { arg: target.value });
    });
    onPress(element, "[data-log]", (pressed) => {
      pressed.setAttribute("aria-pressed", String(!this.#logging));
      this.aside.replaceChildren();
      this.send("show");
    });
    setInterval(() => {
      if (this.screen && !document.hidden) this.#seconds += 1;
    }, 1000);
  }

  get #logging() {
    return this.element.querySelector("[data-log]")?.getAttribute("aria-pressed") === "true";
  }

  /**
   * Begins another game. Resolves to the reason if it is refused, in which case nothing has changed.
   * @param {string} op
   * @param {Record<string, unknown>} details
   * @returns {Promise<string | undefined>}
   */
  async open(op, details) {
    this.stop();
    const round = this.#round;
    const reply = await this.#ask(op, details);
    if (round !== this.#round || reply.refused) return reply.refused;
    this.#seconds = reply.saved.seconds;
    this.#show(reply, op);
  }

  /** Stops the computers and the clock, and ignores replies that are on their way. */
  stop() {
    clearTimeout(this.#timer);
    this.#round += 1;
    this.screen = null;
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} [details]
   * @returns {Promise<Screen | undefined>}
   */
  async send(op, details = {}) {
    if (!this.screen) return;
    const round = this.#round;
    clearTimeout(this.#timer);
    this.element.classList.toggle("thinking", op === "hint" || op === "review");
    let reply = await this.#ask(op, details);
    if (reply.lost && this.screen) {
      await this.#ask("resume", { saved: this.screen.saved });
      reply = await this.#ask(op, details);
    }
    if (round !== this.#round || reply.cancelled || reply.lost) return;
    this.element.classList.remove("thinking");
    if (reply.refused) {
      this.box.show("wrong", reply.refused);
      if (op !== "tick") this.#schedule(this.screen.delay);
      return;
    }
    if (reply.fresh) this.#seconds = 0;
    this.#show(reply, op);
    return reply;
  }

  /** @param {string} move */
  async #move(move) {
    if (this.#moving) return; // A double tap must not draw twice.
    this.#moving = true;
    await this.send("move", { arg: move }).finally(() => {
      this.#moving = false;
    });
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} details
   */
  #ask(op, details) {
    const usual = { table: this.table, seconds: this.#seconds, log: this.#logging };
    const dice = { chance: `${chance()}/${chance()}/${chance()}`, seed: chance() };
    return ask(`play.${op}`, { ...usual, ...dice, ...details }, GIVE_WAY.includes(op));
  }

  /**
   * @param {Screen} screen
   * @param {string} op
   */
  #show(screen, op) {
    const moved = screen.at !== this.screen?.at;
    this.screen = screen;
    this.changed(screen);
    if (moved || op !== "tick") {
      this.board.show(screen.board, op === "tick" || (!moved && op !== "move"));
      this.board.mark(screen.marks ?? []);
      one(".status", this.element).innerHTML = screen.status;
      for (const button of all("[data-can]", this.element)) {
        button.setAttribute("aria-disabled", String(!screen.can[button.dataset.can ?? ""]));
      }
      this.#showAside(screen, moved);
    }
    if (screen.says) this.box.show(screen.tone, screen.says);
    else if (moved) {
      this.box.hide();
      announce(screen.spoken);
      this.element
        .querySelector(".outcome ~ .flow, .table:has(.outcome) + .flow")
        ?.scrollIntoView({ block: "nearest" });
    }
    this.#schedule(screen.delay);
  }

  /**
   * @param {Screen} screen
   * @param {boolean} moved
   */
  #showAside({ review, log }, moved) {
    const hadFocus = this.aside.contains(document.activeElement);
    if (review || log || moved) this.aside.innerHTML = review ?? log ?? "";
    if (review) this.aside.focus();
    else if (hadFocus) /** @type {HTMLElement | null} */ (this.aside.querySelector("[aria-current]"))?.focus();
  }

  /** @param {number | null} delay */
  #schedule(delay) {
    clearTimeout(this.#timer);
    if (delay === null) return;
    this.#timer = setTimeout(() => {
      // A call counts from the moment that it is made, however long its top card takes to choose.
      const covered = document.querySelector("dialog[open]")?.contains(this.element) === false;
      if (this.board.panel === "call" || covered || document.hidden) this.#schedule(200);
      else this.send("tick");
    }, delay);
  }
}
