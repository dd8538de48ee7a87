// A live game on the page. Its markup is the `session` macro in templates/session.html.

import { loadGameMotion } from "../games/hooks.js";
import { Motion } from "../motion/motion.js";
import { ask, askUnlessOvertaken } from "../python/engine.js";
import { headsByName } from "../storage/faces.js";
import { Aside } from "./aside.js";
import { Board } from "./board.js";
import { all, announce, fromMarkup, html, one, onPress, plain, randomInt, root } from "./dom.js";
import { GameReply } from "./game-reply.js";
import { Menu } from "./menu.js";
import { MiddleShape } from "./middle-shape.js";
import { Pacer } from "./pacer.js";

/** @import { Command, Screen } from "../python/protocol.js" */
/** @typedef {"play.new" | "play.practise" | "play.resume" | "play.visit"} Opening */
/** @typedef {"session" | "chance" | "seed" | "log" | "tracker" | "menu" | "faces" | "room"} Usual What every request carries. */
/**
 * @template {Opening} Op
 * @typedef {Omit<import("../python/engine.js").Details<Op>, Usual>} OpeningDetails
 */

const LATE_TAP_MS = 800; // A tap that was meant for the table before a computer ended the hand can come this late.

export class Session {
  /** @type {Screen | null} */
  screen = null;
  /** @type {string[]} */
  #recordLines = [];
  #opened = 0; // Counts the games opened or stopped, so that a reply for an earlier one is dropped.
  #seconds = 0;
  /** @type {Map<Promise<unknown>, Command["op"]>} The commands that Python has yet to answer. */
  #asked = new Map();
  #hinting = false;
  /** @type {{at?: string, step: number}} The latest hint that was shown. */
  #hinted = { step: 0 };
  #motionFrame = 0;
  #pacer = new Pacer(
    () => this.send("play.tick"),
    () => this.#computersWait,
  );
  #middleShape;

  /**
   * @param {HTMLElement} element
   * @param {string} name The engine's name for this session.
   * @param {(screen: Screen) => void} [changed] Called before anything is shown, to save first.
   */
  constructor(element, name, changed = () => {}) {
    this.element = element;
    this.name = name;
    this.changed = changed;
    const refresh = () => this.send("play.show");
    this.box = new GameReply(element);
    this.board = new Board(
      one(".board", element),
      (move) => this.#isAsking("play.move") || this.send("play.move", move),
      (advice) => this.box.show("hint", advice),
    );
    this.motion = new Motion(this.board.element);
    loadGameMotion();
    this.aside = new Aside(element, refresh, () => this.board.focus());
    this.menu = new Menu(this);
    this.#middleShape = new MiddleShape(this.board.element, refresh);
    onPress(element, "button[data-op]", (pressed) => this.#obey(pressed, pressed.dataset.arg));
    onPress(element, "[data-write]", ({ dataset }) => {
      location.assign(new URL(`${html.lang}/${html.dataset.game}/write/#${dataset.write}`, root));
    });
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.dataset.op) this.#obey(target, target.value);
    });
    this.aside.element.addEventListener("submit", (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const fields = [...new FormData(form)].map(([name, value]) => `${name.replace(/-\d+$/, "")}=${value}`);
      this.#obey(form, fields.join("&"));
    });
    setInterval(() => {
      if (this.screen && !document.hidden) this.#seconds += 1;
    }, 1000);
  }

  get record() {
    return `${this.#recordLines.join("\n")}\n`;
  }

  /**
   * Begins another game, and shows it. Resolves to the reason if it is refused, in which case nothing has changed.
   * @template {Opening} Op
   * @param {Op} op
   * @param {OpeningDetails<Op>} details
   * @returns {Promise<string | undefined>}
   */
  async open(op, details) {
    this.stop();
    const opened = this.#opened;
    const reply = await this.#askToOpen(op, details);
    if (opened !== this.#opened) return;
    if ("refused" in reply) return reply.refused;
    this.#seconds = reply.saved.seconds;
    this.element.hidden = false;
    this.#show(reply, op);
    this.board.focus();
  }

  /** Takes the game off the page, stops the computers and the clock, and ignores replies that are on their way. */
  stop() {
    this.#pacer.stop();
    cancelAnimationFrame(this.#motionFrame);
    this.motion.stop();
    this.menu.close();
    this.aside.close();
    this.#opened += 1;
    this.#hinted = { step: 0 };
    this.screen = null;
    this.element.hidden = true;
    this.element.classList.remove("thinking");
  }

  /**
   * Resolves to nothing if the command was refused or overtaken.
   * @param {Command["op"]} op
   * @returns {Promise<Screen | undefined>}
   */
  async send(op, arg = "") {
    if (!this.screen) return;
    const opened = this.#opened;
    this.element.classList.toggle("thinking", op === "play.hint" || (op === "play.review" && !arg));
    const asking = this.#askToObey(op, arg);
    this.#asked.set(asking, op);
    const reply = await asking;
    this.#asked.delete(asking);
    if (opened !== this.#opened || "lost" in reply) return;
    if ("cancelled" in reply) {
      if (op === "play.tick") this.#pacer.follow(this.screen.delay, this.screen.beat); // Their move is still due.
      if (op === "play.review") Promise.all(this.#asked.keys()).then(() => this.#reviewMore());
      return;
    }
    this.element.classList.remove("thinking");
    if (op === "play.tick") this.#pacer.stop();
    if ("refused" in reply) {
      this.box.show("wrong", reply.refused);
      return;
    }
    if (reply.fresh || this.screen.saved.guest) this.#seconds = reply.saved.seconds;
    if (op === "play.review" && !this.aside.showsReview) delete reply.beside; // It has been closed meanwhile.
    this.#show(reply, op);
    if (reply.unfinished) this.#reviewMore();
    return reply;
  }

  #reviewMore() {
    if (this.aside.showsReview && !this.#isAsking("play.review")) this.send("play.review", "more");
  }

  /**
   * @param {HTMLElement} control Python or the template has written its `data-op`.
   * @param {string} [arg]
   */
  #obey(control, arg) {
    const op = /** @type {Command["op"]} */ (`play.${control.dataset.op}`);
    if (op === "play.hint") return this.#hint();
    if (this.aside.element.contains(control)) this.aside.close();
    // While Python is slow, a second press would be for a screen that nobody has seen yet.
    if (op === "play.look" || op === "play.review" || !this.#isAsking(op)) this.send(op, arg);
  }

  /** A hint gives way to the computers, and is asked for again if they leave the table as it was. */
  async #hint() {
    if (this.#hinting) return;
    this.#hinting = true;
    const at = this.screen?.at;
    const step = this.#hinted.at === at ? this.#hinted.step + 1 : 1;
    for (let tries = 0; tries < 3; tries += 1) {
      await Promise.all(this.#asked.keys());
      if (this.screen?.at !== at) break;
      if (!(await this.send("play.hint", String(step)))) continue;
      this.#hinted = { at, step };
      break;
    }
    this.#hinting = false;
  }

  /** @param {Command["op"]} op */
  #isAsking(op) {
    return [...this.#asked.values()].includes(op);
  }

  get #computersWait() {
    const covered = this.aside.covers || all("dialog[open]").some((dialog) => !dialog.contains(this.element));
    const answerIsDue = [...this.#asked.values()].some((op) => op !== "play.hint");
    return answerIsDue || covered || this.board.holds || document.hidden;
  }

  get #usual() {
    return {
      session: this.name,
      chance: `${randomInt()}/${randomInt()}/${randomInt()}`,
      seed: randomInt(),
      log: this.aside.wantsLog,
      tracker: this.aside.tracks,
      menu: this.menu.element.open,
      faces: headsByName(),
      room: this.#middleShape.ratio,
    };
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
   * If Python has been restarted, the game is resumed first.
   * @param {Command["op"]} op
   * @param {string} arg
   */
  async #askToObey(op, arg) {
    // Long thinking lets any later request go first. But in a race, a computer whose time has come was quicker.
    const givesWay =
      op === "play.tick" ? this.screen?.saved.pace !== "race" : ["play.hint", "play.review"].includes(op);
    const attempt = (/** @type {number} */ revision) => {
      const details = { ...this.#usual, arg, revision, seconds: this.#seconds };
      return givesWay ? askUnlessOvertaken(op, details) : ask(op, details);
    };
    const reply = await attempt(this.screen?.revision ?? 0);
    if (!("lost" in reply && this.screen)) return reply;
    await this.#askToOpen("play.resume", { saved: { ...this.screen.saved, record: this.record } });
    return attempt(0);
  }

  /**
   * @param {Screen} screen
   * @param {Opening | Command["op"]} op
   */
  #show(screen, op) {
    const moved = screen.at !== this.screen?.at;
    const redrawn = moved || op === "play.move" || screen.board !== this.screen?.board;
    this.screen = screen;
    this.#recordLines = this.#recordLines.slice(0, screen.record.keep).concat(screen.record.add);
    this.changed(screen);
    const play = moved ? this.motion.prepare() : undefined;
    const wasCalling = this.board.holds;
    const cameToCall = all('.curtain .call[aria-pressed="true"]', this.board.element).length > 0;
    const isAtCall = moved && op === "play.tick" ? this.#aimAtCall() : undefined;
    if (redrawn) {
      const keepChoice = op === "play.tick" || (!moved && op !== "play.move");
      this.board.show(screen.board, keepChoice);
    }
    // The focus would otherwise be on "Hide hand", and a second press of Enter would give the chance away.
    if (op === "play.reveal") this.board.takeUp(cameToCall ? "call" : "");
    if (moved || screen.marks) this.#point(screen.marks ?? []);
    one(".status", this.element).innerHTML = screen.status;
    this.menu.show(screen);
    this.aside.show(screen, moved);
    if (screen.says) this.box.show(screen.tone ?? "hint", screen.says);
    else if (moved) {
      this.box.hide();
      this.box.says.replaceChildren(); // A hint tells of a hand, and the next holder may be someone else.
    }
    // The live region holds one message, and a late call's would cut short the news that came just before it.
    if (moved || screen.pause) announce(plain(fromMarkup(`${screen.says ?? ""} ${screen.spoken}`)).trim());
    // The panel at the end of a hand takes room, but the layout is not bent anew while it is being counted.
    const justEnded = screen.events.some(({ motion }) => motion === "settle" || motion === "win");
    if (isAtCall) this.#guardOutcome(isAtCall);
    if (isAtCall && wasCalling && !this.board.holds) this.send("play.late-call");
    this.#pacer.follow(screen.delay, screen.beat);
    if (screen.pause) this.#pacer.waitAtLeast(screen.pause);
    if (play) {
      // In a task of its own, so that neither is long; and still before anything is painted.
      cancelAnimationFrame(this.#motionFrame);
      this.#motionFrame = requestAnimationFrame(() => this.#startMotion(play, screen));
    }
    if (op !== "play.show" && !justEnded && this.#middleShape.measure()) this.send("play.show");
  }

  /** @param {string[]} marks The words of a move. Its pieces and its end are marked, and the button that makes it. */
  #point(marks) {
    this.board.mark(marks);
    for (const button of all("[data-move]", this.board.element)) {
      button.classList.toggle("advised", button.dataset.move === marks.join(" "));
    }
  }

  /** @returns {(press: MouseEvent) => boolean} Whether a later tap or key is aimed where the call button is now. */
  #aimAtCall() {
    const [call] = all("button.call", this.board.element);
    const { left = 0, right = 0, top = 0, bottom = 0 } = call?.getBoundingClientRect() ?? {};
    const hasFocus = call === document.activeElement;
    return ({ detail, clientX: x, clientY: y }) => (detail ? x > left && x < right && y > top && y < bottom : hasFocus);
  }

  /**
   * "Next round" takes the place of the call button or "Draw". A tap that was on its way there must not press it.
   * @param {(press: MouseEvent) => boolean} isAtCall
   */
  #guardOutcome(isAtCall) {
    const buttons = all(".outcome ~ .flow button", this.board.element);
    if (!buttons.length) return;
    const answerLateCall = (/** @type {MouseEvent} */ press) => isAtCall(press) && this.send("play.late-call");
    for (const button of buttons) button.setAttribute("aria-disabled", "true");
    this.element.addEventListener("click", answerLateCall);
    setTimeout(() => {
      for (const button of buttons) button.removeAttribute("aria-disabled");
      this.element.removeEventListener("click", answerLateCall);
    }, LATE_TAP_MS);
  }

  /**
   * @param {ReturnType<Motion["prepare"]>} play
   * @param {Screen} screen
   */
  #startMotion(play, { events, saved }) {
    const motionMs = play(events, { speed: saved.pace === "quick" ? 2 : 1 });
    if (saved.pace !== "race") this.#pacer.waitAtLeast(motionMs); // In a race the computers keep their own clock.
  }
}
