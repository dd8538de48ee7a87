// Motion and sound for one board. The picture changes at once, and whatever moves is laid over it afterwards.

import { gameMotion } from "../games/hooks.js";
import { one, onPress, plain } from "../ui/dom.js";
import { allowDragging } from "./drag.js";
import { confetti, drawStamp, shout } from "./effects.js";
import { Planner } from "./planner.js";
import { posesIn } from "./poses.js";
import { sound } from "./sound.js";
import { Timeline } from "./timeline.js";
import { carry } from "./travel.js";

/** @import { UiEvent } from "../python/protocol.js" */
/** @import { Pose } from "./poses.js" */

const RETURNS_AFTER_MS = 150; // A piece that has been dropped waits this long for the picture with its move.

/** @type {Timeline[]} */
const playing = [];

function finish() {
  for (const timeline of playing.splice(0)) timeline.finish();
}

// The second tap of a double tap never gets this far, so it does not cut short what the first began.
for (const sign of ["click", "keydown", "wheel"]) {
  document.addEventListener(sign, finish, { capture: true, passive: true });
}
addEventListener("popstate", finish); // Any change of step or puzzle by the address, too.
matchMedia("(orientation: portrait)").addEventListener("change", finish);

/** @param {HTMLElement} board */
function timelineFor(board) {
  finish();
  playing.push(new Timeline(board));
  return playing[0];
}

/**
 * Draws the stamp of a finished lesson.
 * @param {HTMLElement} panel
 */
export function celebrate(panel) {
  const timeline = timelineFor(panel);
  const [stamp, over] = [one(".stamp", panel), { x: innerWidth / 2, y: innerHeight * 0.3 }];
  timeline.pop(panel, 0, 0.7);
  drawStamp(timeline, stamp, { over, size: Math.min(0.62 * innerWidth, 0.56 * innerHeight, 380) }, 0);
  confetti(timeline, new DOMRect(0, 0, innerWidth, innerHeight), 200);
  timeline.sound("win", 0);
  timeline.start();
}

export class Motion {
  /** @type {Map<string, Pose>} Where dragged pieces have just been let go. */
  #dropped = new Map();
  #stopped = false;
  #shouted = ""; // The player's own call, while they choose how to make it.

  /** @param {HTMLElement} board Its `Board` must be made first, so that a panel is open by the time this looks. */
  constructor(board) {
    this.board = board;
    onPress(board, "[data-open]", () => this.#showOwnCall());
    allowDragging(board, { lifted: finish, dropped: (poses) => this.#sendBack(poses) });
  }

  /**
   * Call this before the picture changes, and what it returns once the page is laid out as it will stay.
   * @returns {(events?: UiEvent[], options?: {speed?: number, verdict?: "right" | "wrong", addsUp?: boolean}) => number}
   *   That returns the milliseconds that a viewer needs to follow the motion. With `addsUp` the sum builds, score or no.
   */
  prepare() {
    const dropped = this.#dropped;
    finish();
    const before = new Map(this.#stopped ? [] : [...posesIn(this.board), ...dropped]);
    this.#stopped = false;
    const [holder, scrolled] = [this.#holder, scrollY];
    const shouted = this.#shouted;
    this.#shouted = "";
    return (events = [], { speed = 1, verdict, addsUp } = {}) => {
      const handedOn = holder !== this.#holder;
      for (const [key, pose] of before) {
        // Someone else may be looking now, and a piece's place in a sorted hand tells of the pieces beside it.
        if (handedOn && pose.inHand) before.delete(key);
        else pose.y -= scrollY - scrolled;
      }
      const timeline = timelineFor(this.board);
      const length = new Planner(timeline, before, events, shouted).plan();
      if (addsUp && !events.some(({ motion }) => motion === "score")) gameMotion.countScore?.(timeline, length);
      const isSilent = events.every(({ motion }) => motion === "play" || motion === "draw");
      if (verdict && isSilent) timeline.sound(verdict, length + (length && 120));
      timeline.start(speed);
      return timeline.reduced ? 0 : length / speed;
    };
  }

  /** What is shown next has nothing to do with what was. */
  stop() {
    finish();
    this.#stopped = true;
  }

  /** @param {"right" | "wrong"} verdict On an answer that leaves the picture as it is. */
  judge(verdict) {
    sound(verdict);
  }

  /** The seat whose hand is face up at the bottom, if any is. */
  get #holder() {
    const curtained = this.board.querySelector(".curtain");
    return curtained ? null : this.board.querySelector(".seat.own")?.getAttribute("data-seat");
  }

  #showOwnCall() {
    const banner = /** @type {HTMLElement | null} */ (this.board.querySelector(".begun:not([hidden]) .banner"));
    this.#shouted = banner ? plain(banner) : "";
    if (!banner) return;
    const timeline = timelineFor(this.board);
    shout(timeline, this.#shouted, 0);
    timeline.sound("call", 0);
    timeline.pop(banner.parentElement, 900, 1.2);
    timeline.start();
  }

  /**
   * Pieces that were let go return to the hand, unless a new picture has them elsewhere first.
   * @param {Map<string, Pose>} dropped
   */
  #sendBack(dropped) {
    const [timeline, home] = [timelineFor(this.board), posesIn(this.board)];
    for (const [key, from] of dropped) {
      const to = home.get(key);
      if (to) carry(timeline, from, to, RETURNS_AFTER_MS);
    }
    if (timeline.reduced) return;
    this.#dropped = dropped;
    const forget = () => (this.#dropped = new Map());
    timeline.at(RETURNS_AFTER_MS, forget);
    timeline.tidy(forget);
    timeline.start();
  }
}
