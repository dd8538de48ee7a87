// A run of beats: the teacher says one thing, the move is made, and what she points at lights up.
// Its markup is the `demonstration` macro in templates/lesson.html.

import { Board } from "../ui/board.js";
import { all, announce, one, plain } from "../ui/dom.js";
import { markWords } from "../ui/spans.js";
import { loadMotion } from "../ui/task.js";

export class Demonstration {
  /** @type {import("../motion/motion.js").Motion | undefined} */
  #motion;
  #beats;
  #board;
  #count;
  /** @type {string[]} One for each beat. */
  #pictures = [];
  at = 0;

  /**
   * @param {HTMLElement} element
   * @param {() => void} shown Called whenever a beat comes, before any motion is planned.
   */
  constructor(element, shown) {
    this.element = element;
    this.shown = shown;
    markWords(one(".beats", element));
    this.#beats = all(".beat", element);
    this.#board = new Board(one(":scope > .board", element));
    this.#count = one(".again > span", element);
    for (const beat of this.#beats) {
      this.#pictures.push(pictureOf(beat) ?? this.#pictures.at(-1) ?? this.#board.element.innerHTML);
    }
    this.ready = loadMotion().then((loaded) => {
      this.#motion = loaded && new loaded.Motion(this.#board.element);
    });
    one(".again", element).addEventListener("click", () => this.go(0));
  }

  get last() {
    return this.#beats.length - 1;
  }

  /** What the teacher is saying. */
  get words() {
    return one(".speech", this.#beats[this.at]);
  }

  /**
   * Shows a beat, with its motion unless the learner is going back.
   * @param {number} at
   */
  go(at, { moves = true, speaks = true } = {}) {
    if (at !== this.at + 1 && moves) this.#motion?.stop();
    const play = this.#motion?.prepare();
    const [beat, { element }] = [this.#beats[at], this.#board];
    this.at = at;
    for (const each of this.#beats) each.classList.toggle("current", each === beat);
    this.element.classList.toggle("ended", at === this.last);
    this.#count.textContent = `${at + 1}/${this.last + 1}`;
    for (const part of all(".lit", element)) part.classList.remove("lit");
    this.#board.show(this.#pictures[at]);
    const lit = beat.dataset.lit ? all(beat.dataset.lit, element) : [];
    for (const part of lit) part.classList.add("lit");
    this.shown();
    if (speaks) announce([...all(".spoken, .speech", beat), ...all(".laid-out", element)].map(spoken).join(" "));
    const addsUp = lit.some((part) => part.matches(".sum"));
    play?.(moves ? JSON.parse(beat.dataset.events ?? "[]") : [], { addsUp: moves && addsUp });
  }
}

/** @param {HTMLElement} beat */
function pictureOf(beat) {
  const holder = beat.querySelector(".picture");
  if (!holder) return undefined;
  // It is text, unless the page has been printed.
  const parsed = document.createElement("div");
  parsed.innerHTML = holder.querySelector("noscript")?.textContent ?? holder.innerHTML;
  return one(".board", parsed).innerHTML;
}

/**
 * Returns its text, with the name of each small picture.
 * @param {HTMLElement} part
 */
function spoken(part) {
  const copy = /** @type {HTMLElement} */ (part.cloneNode(true));
  for (const piece of all("[role=img]", copy)) piece.replaceWith(` ${piece.getAttribute("aria-label")} `);
  return plain(copy);
}
