// Sets up a position by tapping. Python makes each change. Its markup is in templates/position-editor.html.

import { ask } from "../python/engine.js";
import morphdom from "../vendor/morphdom.js";
import { Board } from "./board.js";
import { announce, fromMarkup, one, onPress, plain, randomInt } from "./dom.js";

/** @import { PositionScreen } from "../python/protocol.js" */
/** @typedef {{defaults: Record<string, string>, names: Record<string, string>}} Course */

const TABLE = -1;

/**
 * @param {string} selector
 * @param {string} markup
 */
export function patch(selector, markup) {
  morphdom(one(selector), fromMarkup(markup), { childrenOnly: true });
}

export class PositionEditor {
  link = "";
  /** Each tap starts from the position that the one before has left. */
  latest = Promise.resolve();
  #place = TABLE;
  /** @type {string[]} For Undo. */
  #earlier = [];
  #board = new Board(one("#picture"));

  /**
   * @param {Course} course
   * @param {(screen: PositionScreen, hasChanged: boolean) => void} shown
   */
  constructor(course, shown) {
    this.course = course;
    this.shown = shown;
    const bench = one("#workbench");
    onPress(bench, "[data-tap]", ({ dataset }) => this.#send(dataset.tap ?? ""));
    onPress(bench, "[data-place]", ({ dataset }) => {
      this.#send("", () => {
        this.#place = Number(dataset.place);
        return this.link;
      });
    });
    onPress(bench, ".over-box .close", () => this.#send(""));
    onPress(document, "#undo", () => this.#send("", () => this.#earlier.pop()));
    onPress(document, "#clear", () => {
      this.#send("", () => {
        this.#earlier.push(this.link);
        this.#place = TABLE;
        return "";
      });
    });
    one("#fields").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      this.#send(`set ${name} ${value}`);
    });
  }

  /**
   * Resolves once that position is on show, with nothing to undo.
   * @param {string} link
   */
  open(link) {
    return this.#send("", () => {
      [this.#earlier, this.#place] = [[], TABLE];
      return link;
    });
  }

  /**
   * @param {string} tap
   * @param {() => string | undefined} [from] The position to begin with, if not the present one.
   */
  #send(tap, from) {
    this.latest = this.latest.then(async () => {
      const start = from?.() ?? this.link;
      const request = { ...this.course, tap, place: this.#place, chance: String(randomInt()) };
      const asked = await ask("position.show", { ...request, link: start });
      const screen = "refused" in asked ? await ask("position.show", { ...request, tap: "", link: this.link }) : asked;
      if ("refused" in screen) return;
      if (tap && screen.link !== this.link) this.#earlier.push(this.link);
      this.#show("refused" in asked ? { ...screen, says: asked.refused } : screen, tap !== "");
    });
    return this.latest;
  }

  /**
   * @param {PositionScreen} screen
   * @param {boolean} isNews
   */
  #show(screen, isNews) {
    const hasChanged = screen.link !== this.link;
    const wasChoosing = one(".over-box").contains(document.activeElement);
    [this.link, this.#place] = [screen.link, screen.place];
    one("#workbench").hidden = false;
    this.#board.show(screen.picture);
    for (const part of /** @type {const} */ (["editor", "fields", "says"])) patch(`#${part}`, screen[part]);
    one("#undo").setAttribute("aria-disabled", String(!this.#earlier.length));
    const choice = one("#says").querySelector("button");
    const focusIsLost = wasChoosing || (isNews && document.activeElement === document.body);
    if (choice) choice.focus({ preventScroll: true });
    else if (focusIsLost) one("#editor [aria-pressed=true]").focus({ preventScroll: true });
    const news = screen.says ? one("#says") : (fromMarkup(screen.findings).querySelector("p") ?? one("#picture"));
    if (screen.says || isNews) announce(plain(news));
    this.shown(screen, hasChanged);
  }
}
