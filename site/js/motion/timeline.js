// One run of motion, laid over a picture that is already final. Ending it early only takes the motion away.

import { sound } from "./sound.js";

/** @typedef {{x: number, y: number}} Point In the window. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Returns a layer over the whole window that takes no taps, and a function that shows it.
 * @param {Element} board
 */
export function layerOver(board) {
  const layer = Object.assign(document.createElement("div"), { className: "motion", ariaHidden: "true" });
  return { layer, show: () => (board.closest("dialog") ?? document.body).append(layer) };
}

/**
 * Returns a transform that centres something from the layer on a point.
 * @param {Point} point
 */
export function placed({ x, y }, scale = 1, degrees = 0) {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${degrees}deg) scale(${scale})`;
}

/**
 * Returns the nearest point that is at least so far from the window's sides, and from its top and bottom.
 * @param {Point} point
 * @param {number} across
 * @param {number} down
 */
export function inWindow({ x, y }, across, down) {
  return { x: Math.min(Math.max(x, across), innerWidth - across), y: Math.min(Math.max(y, down), innerHeight - down) };
}

/** Times are milliseconds from the start. Nothing touches the page until `start`, so planning lays it out once. */
export class Timeline {
  reduced = reducedMotion.matches; // Then things may appear and go, but nothing may move or be kept waiting.
  #length = 0;
  /** @type {[Element, Keyframe[] | null, KeyframeAnimationOptions, (() => void)?][]} */
  #planned = [];
  /** @type {Animation[]} */
  #running = [];
  /** @type {(() => void)[]} */
  #tidying = [];

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    this.over = layerOver(board);
  }

  /** @param {string} selector */
  find(selector) {
    return this.findAll(selector).at(0);
  }

  /** @param {string} selector */
  findAll(selector) {
    return [...this.board.querySelectorAll(selector)].filter((found) => !found.closest("[hidden]"));
  }

  /**
   * Returns a new element in the layer, where it shows only while it is animated.
   * @param {string} kind Its class.
   * @param {string} [says]
   */
  overlay(kind, says) {
    const overlay = Object.assign(document.createElement("div"), { className: kind });
    if (says) overlay.dataset.says = says;
    return this.over.layer.appendChild(overlay);
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} delay
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  move(element, frames, delay, duration, options) {
    if (element && !this.reduced) this.#plan(element, frames, { delay, duration, ...options });
  }

  /**
   * Shows an overlay by these frames; or under reduced motion holds the one at `rest` for as long.
   * @param {Element} overlay
   * @param {Keyframe[]} frames
   * @param {number} rest
   * @param {number} delay
   * @param {number} duration
   */
  show(overlay, frames, rest, delay, duration) {
    const still = { transform: frames[rest].transform, opacity: 1 };
    this.#plan(overlay, this.reduced ? [still, still] : frames, { delay, duration });
  }

  /**
   * @param {Element | null | undefined} element
   * @param {number} until
   */
  hide(element, until) {
    if (until > 0) this.move(element, [{ opacity: 0 }, { opacity: 0 }], 0, until);
  }

  /**
   * Keeps a part of the picture back until then, and lets it spring in.
   * @param {Element | null | undefined} element
   * @param {number} at
   */
  pop(element, at, from = 0.5) {
    const frames = [{ opacity: 0, scale: from, offset: 0 }];
    this.move(element, frames, at, 240, { fill: "backwards", easing: "cubic-bezier(.3, 1.6, .6, 1)" });
  }

  /**
   * @param {number} at
   * @param {() => void} act
   */
  at(at, act) {
    this.#plan(this.over.layer, null, { duration: at }, act);
  }

  /**
   * @param {import("./sound.js").SoundName | null} name
   * @param {number} at
   */
  sound(name, at, amount = 0) {
    if (name) this.at(at, () => sound(name, amount));
  }

  /** @param {() => void} act Called when the motion ends, early or not. */
  tidy(act) {
    this.#tidying.push(act);
  }

  start(speed = 1) {
    if (!this.#planned.length) return;
    this.at(this.#length + 1, () => this.finish());
    this.over.show();
    this.#running = this.#planned.map(([element, frames, options, act]) => {
      const animation = element.animate(frames, options);
      if (speed !== 1) animation.playbackRate = speed;
      if (act) animation.onfinish = act;
      return animation;
    });
  }

  finish() {
    for (const animation of this.#running.splice(0)) {
      animation.onfinish = null;
      animation.cancel();
    }
    for (const act of this.#tidying.splice(0).reverse()) act();
    this.over.layer.remove();
  }

  /**
   * @param {Element} element
   * @param {Keyframe[] | null} frames
   * @param {KeyframeAnimationOptions} options
   * @param {() => void} [act]
   */
  #plan(element, frames, options, act) {
    this.#planned.push([element, frames, options, act]);
    this.#length = Math.max(this.#length, (options.delay ?? 0) + Number(options.duration));
  }
}
