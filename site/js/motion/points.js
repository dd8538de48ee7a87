// Points being earned: they fly to a seat, whose score waits for them.

import { partOf, ripple } from "./effects.js";
import { centre } from "./poses.js";
import { inWindow, placed } from "./timeline.js";

/** @import { UiEvent } from "../python/protocol.js" */
/** @import { Timeline } from "./timeline.js" */

const AWARD_MS = 720;

/**
 * Sends points to their seat. Returns when they arrive.
 * @param {Timeline} timeline
 * @param {UiEvent} event
 * @param {Element | undefined} source
 * @param {number} at
 */
export function award(timeline, { seat, says, sound, points }, source, at) {
  timeline.sound(sound, at, points);
  const score = partOf(timeline, seat, ".score b");
  const from = centre(source ?? timeline.find(".middle") ?? timeline.board);
  // Beside the sum, and so clear of the move that has earned them.
  const shown = inWindow({ x: from.x + (source?.closest(".outcome") ? 0 : 56), y: from.y }, 70, 40);
  const size = 1 + Math.min(points, 30) / 60;
  const frames = [
    { opacity: 0, transform: placed(from, 0.3), easing: "ease-out" },
    { opacity: 1, transform: placed(shown, size * 1.15, -6), offset: 0.16 },
    { opacity: 1, transform: placed(shown, size, -4), offset: 0.28 },
    { opacity: 1, transform: placed(shown, size, -4), offset: 0.58, easing: "cubic-bezier(.5, -.2, .8, .6)" },
    { opacity: score ? 1 : 0, transform: placed(score ? centre(score) : shown, 0.4) },
  ];
  timeline.show(timeline.overlay("points", says), frames, 2, at, AWARD_MS);
  timeline.move(score, [{ scale: 1.9 }, { scale: 1 }], at + AWARD_MS, 300, { easing: "ease-out" });
  if (score) ripple(timeline, centre(score), 90, at + AWARD_MS);
  return timeline.reduced ? at : at + AWARD_MS;
}

/**
 * Makes each score read as it did until its points have arrived.
 * @param {Timeline} timeline
 * @param {{seat: number | null, points: number, at: number}[]} awards In order.
 */
export function holdScores(timeline, awards) {
  for (const [nth, { seat, at }] of awards.entries()) {
    const score = partOf(timeline, seat, ".score b");
    if (!score || timeline.reduced) continue;
    const own = (/** @type {typeof awards} */ some) => some.filter((other) => other.seat === seat);
    const toCome = own(awards.slice(nth)).reduce((sum, { points }) => sum + points, 0);
    const since = own(awards.slice(0, nth)).at(-1)?.at ?? 0;
    const standIn = timeline.overlay("stand-in", String(Number(score.textContent) - toCome));
    const { color, fontSize, fontWeight } = getComputedStyle(score);
    Object.assign(standIn.style, { color, fontSize, fontWeight });
    const frame = { opacity: 1, transform: placed(centre(score)) };
    timeline.move(standIn, [frame, frame], since, at - since);
    timeline.hide(score, at);
  }
}
