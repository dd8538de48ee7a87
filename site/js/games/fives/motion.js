// The motion that only Fives has: the sum of the ends, the bonus in groups of five, and the places for the next tile.

import { ripple } from "../../motion/effects.js";
import { centre } from "../../motion/poses.js";

/** @import { Timeline } from "../../motion/timeline.js" */
/** @import { UiEvent } from "../../python/protocol.js" */

const TERM_MS = 190;

/**
 * The places for the next tile appear as this one lands.
 * @param {Timeline} timeline
 * @param {number} landed
 */
export function afterPlay(timeline, landed) {
  for (const slots of timeline.findAll(".layout > g:has(> .slot)")) {
    timeline.move(slots, [{ opacity: 0 }, { opacity: 1 }], landed - 120, 160, { fill: "backwards" });
  }
}

/**
 * Lights each counted half as its term joins the sum. Returns when the total is there.
 * @param {Timeline} timeline
 * @param {number} start
 */
export function countScore(timeline, start) {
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
 * Counts out the groups of a bonus. Returns when it has been added up, and the element that shows it.
 * @param {Timeline} timeline
 * @param {UiEvent} event
 * @param {number} start
 */
export function showResult(timeline, { points }, start) {
  const groups = timeline.reduced || !points ? [] : timeline.findAll(".fives-of > *");
  const each = Math.min(170, 1200 / groups.length);
  for (const [nth, group] of groups.entries()) {
    timeline.pop(group, start + nth * each, 2);
    timeline.sound("count", start + nth * each, nth);
  }
  return { end: start + groups.length * each, source: timeline.find(".fives-of > :last-child") };
}
