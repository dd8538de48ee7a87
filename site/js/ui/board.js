// Forwards taps on a picture that Python drew. render/components.py says what its attributes mean.

import morphdom from "../vendor/morphdom.js";
import { all, fromMarkup, onPress } from "./dom.js";

/**
 * A piece keeps its element, and with it the focus, as the hand changes round it. A new top card gets a new pile,
 * so that it arrives with its motion.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) return undefined;
  return node.dataset.top ? `top ${node.dataset.top}` : node.dataset.key;
}

export class Board {
  /** @type {string[]} */
  #picks = [];
  #resizes;
  #panel = ""; // The one that is open, or "" for none.

  /**
   * @param {HTMLElement} element
   * @param {(answer: string) => void} [answer] Called with a move, a number, picked pieces or a choice.
   * @param {(markup: string) => void} [advise] Called with what must be done first.
   */
  constructor(element, answer = () => {}, advise = () => {}) {
    this.element = element;
    this.#resizes = new ResizeObserver(() => this.#placeEnds());
    onPress(element, "[data-move]", (pressed) => answer(pressed.dataset.move ?? ""));
    onPress(element, "[data-need]", (pressed) => advise(pressed.dataset.need ?? ""));
    onPress(element, "[data-open]", (pressed, event) => this.#open(pressed, event.detail === 0));
    onPress(element, "[data-pick]", (pressed) => this.#pick(pressed.dataset.pick ?? ""));
    onPress(element, "[data-send]", (pressed) => {
      if (this.#picks.length) answer([...this.#picks, pressed.dataset.with ?? ""].join(" ").trim());
      else advise(pressed.dataset.send ?? "");
    });
    onPress(element, "[data-for]", (pressed) => this.#visible(`[data-end="${pressed.dataset.for}"]`)?.click());
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      answer(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("answer")));
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !(this.#panel || this.#picks.length)) return;
      event.preventDefault();
      const chosen = this.#visible('[data-open][aria-pressed="true"]');
      this.clear();
      chosen?.focus();
    });
  }

  /** Whether the computers should wait, because the player has made a move and is only choosing its details. */
  get holds() {
    return Boolean(this.#visible("[data-holds]"));
  }

  /**
   * @param {string} markup From the engine, which has escaped all text in it.
   * @param {boolean} [keepChoice] Leave the learner's half-made move as it is, as far as it still can be made.
   */
  show(markup, keepChoice = false) {
    const hadFocus = this.element.contains(document.activeElement);
    morphdom(this.element, fromMarkup(markup), {
      childrenOnly: true,
      getNodeKey: keyOf,
      onBeforeElUpdated: (from, to) => from instanceof HTMLInputElement || !from.isEqualNode(to),
    });
    const offered = all("[data-pick]", this.element).map((piece) => piece.dataset.pick);
    const panels = all("[data-panel]", this.element).map((panel) => panel.dataset.panel);
    this.#picks = keepChoice ? this.#picks.filter((pick) => offered.includes(pick)) : [];
    this.#panel = keepChoice && panels.includes(this.#panel) ? this.#panel : "";
    this.#paint(hadFocus);
  }

  /** Puts down whatever was half chosen. */
  clear() {
    this.#picks = [];
    this.#panel = "";
    this.#paint(this.element.contains(document.activeElement));
  }

  /**
   * Puts the focus on the hand.
   * @param {string} panel It is opened first, if the table has it.
   */
  takeUp(panel) {
    if (this.element.querySelector(`[data-panel="${panel}"]`)) this.#panel = panel;
    this.#paint(false);
    this.#visible(".hand button")?.focus();
  }

  /** @param {string[]} names Of pieces, ends and suits. */
  mark(names) {
    for (const part of all("[data-piece], [data-for], [data-mark]", this.element)) {
      const { piece, for: end, mark } = part.dataset;
      part.classList.toggle("marked", names.includes(piece ?? end ?? mark ?? ""));
    }
  }

  focus() {
    (this.#visible(".flow .primary, .awaited") ?? this.#visible("button, input"))?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} pressed
   * @param {boolean} byKeyboard
   */
  #open(pressed, byKeyboard) {
    const again = pressed.getAttribute("aria-pressed") === "true";
    this.#panel = again ? "" : (pressed.dataset.open ?? "");
    this.#paint(true);
    if (byKeyboard && this.#panel) this.#visible(`[data-panel="${this.#panel}"] button`)?.focus();
  }

  /** @param {string} piece */
  #pick(piece) {
    this.#picks = this.#picks.includes(piece) ? this.#picks.filter((pick) => pick !== piece) : [...this.#picks, piece];
    this.#paint(false);
  }

  /** @param {boolean} keepFocus */
  #paint(keepFocus) {
    for (const panel of all("[data-panel]", this.element)) {
      panel.toggleAttribute("hidden", panel.dataset.panel !== this.#panel); // SVG has no `hidden` property.
    }
    for (const piece of all("[aria-pressed]:not([data-op])", this.element)) {
      const place = this.#picks.indexOf(piece.dataset.pick ?? "");
      const opened = piece.dataset.open === this.#panel.split(" ")[0];
      piece.setAttribute("aria-pressed", String(place >= 0 || opened));
      if (place >= 0 && this.#picks.length > 1) piece.dataset.order = String(place + 1);
      else delete piece.dataset.order;
    }
    this.element.classList.toggle("choosing", this.#panel !== "");
    this.element.classList.toggle("picking", this.#picks.length > 0);
    this.#placeEnds();
    const active = document.activeElement;
    if (keepFocus && (!this.element.contains(active) || active?.closest("[hidden]"))) this.focus();
  }

  /** Lays each end's button over its slot. A slot shrinks with the layout, and a button stays large enough to tap. */
  #placeEnds() {
    const layout = this.element.querySelector("svg.layout");
    if (!(layout instanceof SVGSVGElement) || !layout.parentElement) return;
    this.#resizes.observe(layout.parentElement);
    const [shape, box] = [layout.viewBox.baseVal, layout.parentElement.getBoundingClientRect()];
    const scale = Math.min(box.width / shape.width, box.height / shape.height);
    for (const button of all(".ends:not([hidden]) [data-end]", this.element)) {
      const slot = /** @type {SVGGElement | null} */ (layout.querySelector(`.slot[data-for="${button.dataset.end}"]`));
      const { e: x = 0, f: y = 0 } = slot?.transform.baseVal.getItem(0).matrix ?? {};
      button.style.left = `${box.width / 2 + (x - shape.x - shape.width / 2) * scale}px`;
      button.style.top = `${box.height / 2 + (y - shape.y - shape.height / 2) * scale}px`;
      button.style.setProperty("--slot", `${20 * scale}px`);
    }
  }

  /** @param {string} selector */
  #visible(selector) {
    return all(selector, this.element).find((found) => !found.closest("[hidden]"));
  }
}
