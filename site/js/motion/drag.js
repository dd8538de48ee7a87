// Dragging a piece from the hand to the table. It only presses the buttons that taps would.

import { all } from "../ui/dom.js";
import { centre, copyOf, posesIn } from "./poses.js";
import { layerOver, placed } from "./timeline.js";

/** @import { Pose } from "./poses.js" */
/** @import { Point } from "./timeline.js" */

// Pieces that are picked as an answer, and not to be played, have no `data-send` on the table. See also motion.css.
const DRAGGABLE = ".hand :is([data-open], [data-move]), .table:has([data-send]) .hand [data-pick]";
const STARTS_AFTER = 12; // Pixels. A child's tap wanders.
const REACH = 90; // From the middle of an end.

/** @param {HTMLElement} button */
function press(button) {
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}

/** @param {HTMLElement} piece */
const isChosen = (piece) => piece.getAttribute("aria-pressed") === "true";

/** One piece under a finger, with any others that are picked. */
class Drag {
  /** @type {Element | undefined} */
  #aim;
  #shift = { x: 0, y: 0 };

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} piece
   */
  constructor(board, piece) {
    this.board = board;
    this.piece = piece;
    if (!piece.dataset.move && !isChosen(piece)) press(piece);
    const held = [...posesIn(board)].filter(
      ([, { element }]) => element === piece || element.matches(".hand [data-order]"),
    );
    const order = (/** @type {Pose} */ { element }) => Number(element.getAttribute("data-order"));
    const grip = centre(piece);
    const { layer, show } = layerOver(board);
    this.layer = layer;
    this.carried = held
      .sort(([, one], [, other]) => order(one) - order(other))
      .map(([key, pose], nth) => {
        const copy = Object.assign(document.createElement("div"), { className: "flyer carried" });
        layer.appendChild(copy).append(copyOf(pose.art, pose.scale));
        const left = pose.element.animate({ opacity: [0.25, 0.25] }, { fill: "both" });
        return { key, copy, left, pose: { ...pose, x: grip.x + (nth - (held.length - 1) / 2) * 16, y: grip.y } };
      });
    show();
  }

  /**
   * @param {Point} shift From where the finger came down.
   * @param {Point} finger
   */
  follow(shift, finger) {
    this.#shift = shift;
    for (const { copy, pose } of this.carried) copy.style.transform = placed(this.#moved(pose), 1, pose.angle);
    const aim = this.#aimedAt(finger);
    if (aim !== this.#aim) this.#aim?.classList.remove("aimed");
    aim?.classList.add("aimed");
    this.#aim = aim;
  }

  /**
   * Returns where the pieces were let go.
   * @param {boolean} meant Not when the browser has taken the touch for itself.
   */
  drop(meant) {
    this.layer.remove();
    this.#aim?.classList.remove("aimed");
    for (const { left } of this.carried) left.cancel();
    const button = meant ? this.#buttonFor(this.#aim) : undefined;
    if (button) press(button);
    return new Map(this.carried.map(({ key, pose }) => [key, this.#moved(pose)]));
  }

  /** @param {Pose} pose */
  #moved(pose) {
    return { ...pose, x: pose.x + this.#shift.x, y: pose.y + this.#shift.y };
  }

  /** @param {string} selector */
  #shown(selector) {
    return all(selector, this.board).filter((found) => !found.closest("[hidden]"));
  }

  /**
   * Returns the nearest end, or else the middle of the table for a piece that has no end to choose.
   * @param {Point} finger
   */
  #aimedAt({ x, y }) {
    const [middle] = this.#shown(".middle");
    const { left, right, top, bottom } = middle?.getBoundingClientRect() ?? new DOMRect();
    if (x < left || x > right || y < top - 24 || y > bottom + 24) return undefined;
    if (!this.piece.dataset.open) return this.#shown(".pile .fan")[0] ?? middle;
    const away = (/** @type {Element} */ end) => Math.hypot(centre(end).x - x, centre(end).y - y);
    const near = this.#shown(".ends [data-end]").filter((end) => away(end) < Math.max(REACH, end.offsetWidth * 1.5));
    return near.sort((one, other) => away(one) - away(other))[0];
  }

  /** @param {Element | undefined} aim */
  #buttonFor(aim) {
    const { piece } = this;
    // A computer may have moved meanwhile, and the device may have been passed on.
    if (!(aim instanceof HTMLElement) || !this.#shown(DRAGGABLE).includes(piece)) return undefined;
    if (piece.dataset.move) return piece;
    if (!isChosen(piece)) return undefined;
    if (!piece.dataset.pick) return aim;
    const ways = this.#shown("[data-send]").filter((button) => button.getClientRects().length);
    return ways.length === 1 ? ways[0] : undefined; // Among several, the player must choose.
  }
}

/**
 * @param {HTMLElement} board
 * @param {{lifted: () => void, dropped: (poses: Map<string, Pose>) => void}} tell
 */
export function allowDragging(board, tell) {
  /** @type {Drag | undefined} */
  let drag;
  // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  board.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  board.addEventListener("pointerdown", (down) => {
    const piece = /** @type {Element} */ (down.target).closest(DRAGGABLE);
    if (!(piece instanceof HTMLElement) || !down.isPrimary || down.button || drag) return;
    const listening = new AbortController();

    /** @param {PointerEvent} event */
    const moved = ({ pointerId, clientX: x, clientY: y }) => {
      const shift = { x: x - down.clientX, y: y - down.clientY };
      if (pointerId !== down.pointerId || (!drag && Math.hypot(shift.x, shift.y) < STARTS_AFTER)) return;
      const scrolls = !drag && shift.y > Math.abs(shift.x); // The table is above the hand.
      if (scrolls) return listening.abort();
      if (!drag) tell.lifted();
      drag ??= new Drag(board, piece);
      drag.follow(shift, { x, y });
    };
    /** @param {PointerEvent} event */
    const ended = ({ pointerId, type }) => {
      if (pointerId !== down.pointerId) return;
      listening.abort();
      if (!drag) return;
      tell.dropped(drag.drop(type === "pointerup"));
      drag = undefined;
      ignoreNextClick();
    };
    addEventListener("pointermove", moved, { signal: listening.signal });
    addEventListener("pointerup", ended, { signal: listening.signal });
    addEventListener("pointercancel", ended, { signal: listening.signal });
  });
}

/** A browser may follow a drag with a click, which would put the piece down again. */
function ignoreNextClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => event.isTrusted && event.detail && event.stopImmediatePropagation(), options);
  for (const next of ["pointerdown", "keydown"]) addEventListener(next, () => listening.abort(), options);
  setTimeout(() => listening.abort(), 300);
}
