// A live game on the page. Its markup is the `session` macro in templates/parts.html.

import { ask, askUnlessOvertaken } from "../python/engine.js";
import { Board } from "./board.js";
import { all, announce, chance, one, onPress } from "./dom.js";
import { ReplyBox } from "./reply.js";

/** @import { Command, Screen } from "../python/protocol.js" */
/** @typedef {"play.new" | "play.practise" | "play.resume" | "play.visit"} Opening */
/**
 * @template {Opening} Op
 * @typedef {Omit<import("../python/engine.js").Details<Op>, "session" | "chance" | "seed" | "log">} OpeningDetails
 */

/** @type {Command["op"][]} These may think for a while, so any later request goes first. */
const GIVE_WAY = ["play.tick", "play.hint", "play.review"];
const HELD_MS = 200; // How often to look whether the computers may go on.

export class Session {
  /** @type {Screen | null} */
  screen = null;
  /** @type {string[]} */
  #recordLines = [];
  #timer = 0;
  #opened = 0; // Counts the games opened or stopped, so that a reply for an earlier one is dropped.
  #seconds = 0;
  #moving = false;

  /**
   * @param {HTMLElement} element
   * @param {string} name The engine's name for this session.
   * @param {(screen: Screen) => void} [changed] Called before anything is shown, to save first.
   */
  constructor(element, name, changed = () => {}) {
    this.element = element;
    this.name = name;
    this.changed = changed;
    this.box = new ReplyBox(element);
    this.aside = one(".aside", element);
    this.board = new Board(
      one(".board", element),
      (move) => this.#move(move),
      (text) => this.box.show("hint", new Text(text)),
    );
    onPress(element, "button[data-op]", (pressed) => this.send(opOf(pressed), pressed.dataset.arg));
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.dataset.op) this.send(opOf(target), target.value);
    });
    onPress(element, "[data-log]", (pressed) => {
      pressed.setAttribute("aria-pressed", String(!this.#logging));
      this.aside.replaceChildren();
      this.send("play.show");
    });
    setInterval(() => {
      if (this.screen && !document.hidden) this.#seconds += 1;
    }, 1000);
  }

  get record() {
    return `${this.#recordLines.join("\n")}\n`;
  }

  /**
   * Begins another game. Resolves to the reason if it is refused, in which case nothing has changed.
   * @template {Opening} Op
   * @param {Op} op
   * @param {OpeningDetails<Op>} details
   * @returns {Promise<string | undefined>}
   */
  async open(op, details) {
    this.stop();
    const opened = this.#opened;
    const reply = await this.#askToOpen(op, details);
    if ("refused" in reply) return reply.refused;
    if (opened !== this.#opened) return;
    this.#seconds = reply.saved.seconds;
    this.#show(reply, op);
  }

  /** Stops the computers and the clock, and ignores replies that are on their way. */
  stop() {
    clearTimeout(this.#timer);
    this.#opened += 1;
    this.screen = null;
  }

  /**
   * @param {Command["op"]} op
   * @returns {Promise<Screen | undefined>}
   */
  async send(op, arg = "") {
    if (!this.screen) return;
    const opened = this.#opened;
    clearTimeout(this.#timer);
    this.element.classList.toggle("thinking", op === "play.hint" || op === "play.review");
    let reply = await this.#askToObey(op, arg);
    if ("lost" in reply && this.screen) {
      await this.#askToOpen("play.resume", { saved: { ...this.screen.saved, record: this.record } });
      reply = await this.#askToObey(op, arg, 0);
    }
    if (opened !== this.#opened || "cancelled" in reply || "lost" in reply) return;
    this.element.classList.remove("thinking");
    if ("refused" in reply) {
      this.box.show("wrong", reply.refused);
      if (op !== "play.tick") this.#schedule(this.screen.delay);
      return;
    }
    if (reply.fresh) this.#seconds = 0;
    this.#show(reply, op);
    return reply;
  }

  get #logging() {
    return this.element.querySelector("[data-log]")?.getAttribute("aria-pressed") === "true";
  }

  get #usual() {
    return { session: this.name, log: this.#logging, chance: `${chance()}/${chance()}/${chance()}`, seed: chance() };
  }

  /**
   * @template {Opening} Op
   * @param {Op} op
   * @param {OpeningDetails<Op>} details
   */
  #askToOpen(op, details) {
    const whole = /** @type {import("../python/engine.js").Details<Opening>} */ ({ ...this.#usual, ...details });
    return ask(/** @type {Opening} */ (op), whole);
  }

  /**
   * @param {Command["op"]} op
   * @param {string} arg
   */
  #askToObey(op, arg, revision = this.screen?.revision ?? 0) {
    const details = { ...this.#usual, arg, revision, seconds: this.#seconds };
    return GIVE_WAY.includes(op) ? askUnlessOvertaken(op, details) : ask(op, details);
  }

  /** @param {string} move */
  async #move(move) {
    if (this.#moving) return; // A double tap must not draw twice.
    this.#moving = true;
    await this.send("play.move", move).finally(() => {
      this.#moving = false;
    });
  }

  /**
   * @param {Screen} screen
   * @param {Opening | Command["op"]} op
   */
  #show(screen, op) {
    const moved = screen.at !== this.screen?.at;
    this.screen = screen;
    this.#recordLines = this.#recordLines.slice(0, screen.record.keep).concat(screen.record.add);
    this.changed(screen);
    if (moved || op !== "play.tick") {
      const keepChoice = op === "play.tick" || (!moved && op !== "play.move");
      this.board.show(screen.board, keepChoice);
      this.board.mark(screen.marks ?? []);
      one(".status", this.element).innerHTML = screen.status;
      for (const [command, can] of Object.entries(screen.can)) {
        for (const button of all(`[data-can=${command}]`, this.element))
          button.setAttribute("aria-disabled", `${!can}`);
      }
      this.#showAside(screen, moved);
    }
    if (screen.says) this.box.show(screen.tone ?? "hint", screen.says);
    else if (moved) {
      this.box.hide();
      announce(screen.spoken);
      this.element.querySelector(".table:has(.outcome) + .flow")?.scrollIntoView({ block: "nearest" });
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
    else if (hadFocus) all("[aria-current]", this.aside)[0]?.focus();
  }

  /** @param {number | null} delay */
  #schedule(delay) {
    clearTimeout(this.#timer);
    if (delay === null) return;
    this.#timer = setTimeout(() => {
      const covered = document.querySelector("dialog[open]")?.contains(this.element) === false;
      if (this.board.holds || covered || document.hidden) this.#schedule(HELD_MS);
      else this.send("play.tick");
    }, delay);
  }
}

/** @param {HTMLElement} control Python has written its `data-op`. */
function opOf(control) {
  return /** @type {Command["op"]} */ (`play.${control.dataset.op}`);
}
