// The motion that only Dobon has: the cards that are owed, the sum of a call, and the ladder.

import { centre } from "../../motion/poses.js";
import { FLIGHT_MS } from "../../motion/travel.js";

/** @import { Timeline } from "../../motion/timeline.js" */
/** @import { UiEvent } from "../../python/protocol.js" */

export { sounds } from "./sounds.js";

const TERM_MS = 300;

/**
 * The number of cards that are owed appears as the attack lands.
 * @param {Timeline} timeline
 * @param {number} landed
 */
export function afterPlay(timeline, landed) {
  timeline.pop(timeline.find(".owed"), landed);
}

/**
 * Each card of the hand hops as its number joins the sum. Returns when the total is there.
 * @param {Timeline} timeline
 * @param {number} start
 */
export function countScore(timeline, start) {
  const [terms, cards] = [timeline.reduced ? [] : timeline.findAll(".sum .term"), timeline.findAll(".hand .card")];
  for (const [nth, term] of terms.entries()) {
    const at = start + nth * TERM_MS;
    timeline.move(cards[nth], [{ translate: "0 0" }, { translate: "0 -18%" }, { translate: "0 0" }], at, TERM_MS);
    timeline.pop(term, at, 1.8);
    timeline.sound("count", at, nth);
  }
  const added = start + terms.length * TERM_MS;
  timeline.hide(timeline.find(".sum .makes"), added);
  timeline.pop(timeline.find(".sum .total"), added, 2.2);
  return added;
}

/**
 * Adds up the caller's cards as they land. Returns when the total has been seen.
 * @param {Timeline} timeline
 * @param {import("../hooks.js").Call} call
 */
export function showCall(timeline, { isNews, leaves, landed }) {
  if (isNews) timeline.pop(timeline.find(".called .banner"), leaves + 120, 1.6);
  for (const part of timeline.findAll(".called .equals, .called .pile > p")) timeline.pop(part, landed);
  const terms = timeline.reduced || !isNews ? [] : timeline.findAll(".called .term");
  for (const [nth, term] of terms.entries()) {
    timeline.pop(term, leaves + FLIGHT_MS + nth * 110, 1.8);
    timeline.sound("count", leaves + FLIGHT_MS + nth * 110, nth);
  }
  if (!terms.length) return landed;
  timeline.hide(timeline.find(".called .makes"), landed + 160);
  timeline.pop(timeline.find(".called .total"), landed + 160, 2.2);
  return landed + 500;
}

/**
 * Players hop along the ladder from where they stood. Returns when they have.
 * @param {Timeline} timeline
 * @param {UiEvent} _event
 * @param {number} at
 */
export function showResult(timeline, _event, at) {
  const climbers = timeline.reduced ? [] : timeline.findAll("[data-from]");
  for (const climber of climbers) {
    const rung = timeline.find(`[data-rung="${climber.getAttribute("data-from")}"]`);
    const across = centre(rung ?? climber).x - centre(climber).x;
    const hop = [{ translate: `${across}px 0` }, { translate: `${across / 2}px -90%` }, { translate: "0 0" }];
    timeline.move(climber, hop, at, 480, { fill: "backwards", easing: "ease-in-out" });
  }
  if (!climbers.length) return { end: at };
  timeline.sound("click", at + 460);
  return { end: at + 480 };
}
