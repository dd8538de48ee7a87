// Points being earned: the sum builds from the halves that count, and its points fly to a seat.

import { partOf, ripple } from "./effects.js";
import { centre } from "./poses.js";
import { inWindow, placed } from "./timeline.js";

/** @import { UiEvent } from "../python/protocol.js" */
/** @import { Timeline } from "./timeline.js" */

const TERM_MS = 190;
const AWARD_MS = 720;

/**
 * Lights each counted half as its term joins the sum. Returns when the total is there.
 * @param {Timeline} timeline
 * @param {number} start
 */
export function buildSum(timeline, start) {
  const [total, terms] = [timeline.find(".sum .total"), timeline.findAll(".sum .term")];
  if (!total || timeline.reduced) return start;
  const halves = timeline.findAll(".layout [data-worth]");
  let at = start;
  for (const [nth, term] of (terms.length ? terms : [total]).entries()) {
    const worth = term.textContent?.match(/\d+/)?.[0];
    const place = halves.findIndex((half) => half.getAttribute("data-worth") === worth);
    for (const half of place < 0 ? [] : halves.splice(place, 1)) {
      timeline.hide(half, at);
      ripple(timeline, centre(half), half.getBoundingClientRect().width * 2.6, at);
    }
    if (term !== total) timeline.pop(term, at, 1.8);
    timeline.sound("count", at, nth);
    at += TERM_MS;
  }
  timeline.pop(total, at, 2.2);
  timeline.hide(timeline.find(".sum .makes"), at);
  timeline.pop(timeline.find(".sum .strip"), at + 60, 1.2);
  return at + 140;
}

/**
 * Counts out the groups of a bonus. Returns when it has been added up.
 * @param {Timeline} timeline
 * @param {number} start
 */
export function gatherFives(timeline, start) {
  const groups = timeline.reduced ? [] : timeline.findAll(".fives-of > *");
  const each = Math.min(170, 1200 / groups.length);
  for (const [nth, group] of groups.entries()) {
    timeline.pop(group, start + nth * each, 2);
    timeline.sound("count", start + nth * each, nth);
  }
  return start + groups.length * (groups.length ? each : 0);
}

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
  const shown = inWindow({ x: from.x, y: from.y - (source?.closest(".outcome") ? 0 : 64) }, 70, 40);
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
