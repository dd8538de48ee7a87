// What is laid over the table to remark on it: bubbles, the call, faces that react, the stamp and confetti.

import { moodOf, setMood } from "../ui/faces.js";
import { centre } from "./poses.js";
import { inWindow, placed } from "./timeline.js";

/** @import { Reaction } from "../python/protocol.js" */
/** @import { Point, Timeline } from "./timeline.js" */

export const CALL_MS = 1050;
const MOOD_MS = 1300;
const STAMP_MS = 2000;
const CONFETTI = 44;

/** @type {Record<Reaction["mood"], string[]>} */
const GESTURES = {
  calm: ["none", "none"],
  happy: ["none", "translateY(-22%) scale(1.15)", "scale(1.12, .92)", "translateY(-12%) scale(1.08)", "none"],
  sad: ["none", "translateY(8%) rotate(-12deg)", "translateY(8%) rotate(-12deg)", "none"],
  surprised: ["none", "scale(1.25)", "scale(1.2) rotate(-7deg)", "scale(1.2) rotate(7deg)", "none"],
};

/**
 * Returns the element of a seat, or the part of it that a selector names.
 * @param {Timeline} timeline
 * @param {number | null} seat
 */
export function partOf(timeline, seat, part = "") {
  return timeline.find(`.seat[data-seat="${seat}"] ${part}`);
}

/**
 * @param {Timeline} timeline
 * @param {Reaction[]} reactions
 * @param {number} at
 */
export function react(timeline, reactions, at) {
  for (const { seat, mood } of reactions) {
    const face = partOf(timeline, seat, ".face");
    if (!face) continue;
    const usual = moodOf(face);
    timeline.at(at, () => setMood(face, mood));
    timeline.at(at + MOOD_MS, () => {});
    timeline.tidy(() => setMood(face, usual));
    const frames = GESTURES[mood].map((transform) => ({ transform, easing: "ease-in-out" }));
    timeline.move(face, frames, at, 620);
  }
}

/**
 * Shows words from a seat, on the side of it that faces the table.
 * @param {Timeline} timeline
 * @param {number | null} seat
 * @param {string} says
 * @param {number} at
 */
export function bubble(timeline, seat, says, at) {
  const speaker = partOf(timeline, seat, ".face") ?? partOf(timeline, seat) ?? timeline.find(".hand");
  if (!speaker) return;
  const from = centre(speaker);
  const below = from.y < centre(timeline.find(".middle") ?? timeline.board).y;
  const to = inWindow({ x: from.x, y: from.y + (below ? 52 : -52) }, 24 + 9 * says.length, 24);
  const overlay = timeline.overlay(below ? "bubble below" : "bubble", says);
  overlay.style.setProperty("--tail", `${from.x - to.x}px`);
  const frames = [
    { opacity: 0, transform: placed(from, 0.3), easing: "ease-out" },
    { opacity: 1, transform: placed(to, 1.15), offset: 0.12 },
    { opacity: 1, transform: placed(to), offset: 0.2 },
    { opacity: 1, transform: placed(to), offset: 0.88 },
    { opacity: 0, transform: placed(to, 0.9) },
  ];
  timeline.show(overlay, frames, 2, at, 1200);
}

/**
 * The call drops on the table like a stone into a pond.
 * @param {Timeline} timeline
 * @param {string} says
 * @param {number} at
 */
export function shout(timeline, says, at) {
  const middle = timeline.find(".middle") ?? timeline.board;
  const { width } = (timeline.find(".table") ?? timeline.board).getBoundingClientRect();
  const span = Math.min(width, 1.3 * innerHeight, 760);
  const point = inWindow(centre(middle), 0, span * 0.42);
  const burst = timeline.overlay("burst");
  burst.style.width = `${span * 1.05}px`;
  const rays = [
    { opacity: 0, transform: placed(point, 0.1, -20), offset: 0.08, easing: "ease-out" },
    { opacity: 1, transform: placed(point, 1, -4), offset: 0.24 },
    { opacity: 1, transform: placed(point, 1.04, 8), offset: 0.86 },
    { opacity: 0, transform: placed(point, 1.2, 12) },
  ];
  timeline.move(burst, [{ ...rays[0], offset: 0 }, ...rays], at, CALL_MS);
  for (const delay of [130, 290]) ripple(timeline, point, span * 1.3, at + delay);
  const word = timeline.overlay("shout", says);
  word.style.fontSize = `${span / Math.max(says.length * (/^[ -~]*$/.test(says) ? 0.88 : 1.2), 5.2)}px`;
  word.append(timeline.find(".banner .face")?.cloneNode(true) ?? "");
  const frames = [
    { opacity: 0.4, transform: placed(point, 2, -16), easing: "ease-in" },
    { opacity: 1, transform: placed(point, 0.88, -5), offset: 0.13, easing: "ease-out" },
    { opacity: 1, transform: placed(point, 1, -6), offset: 0.24 },
    { opacity: 1, transform: placed(point, 1.04, -6), offset: 0.86, easing: "ease-in" },
    { opacity: 0, transform: placed(point, 0.6, -6) },
  ];
  timeline.show(word, frames, 2, at, CALL_MS);
  const shakes = [0, 7, -5, 3, 0].map((down) => ({ translate: `0 ${down}px` }));
  timeline.move(middle, shakes, at + 130, 260);
}

/**
 * @param {Timeline} timeline
 * @param {Point} point
 * @param {number} width
 * @param {number} at
 */
export function ripple(timeline, point, width, at) {
  if (timeline.reduced) return;
  const ring = timeline.overlay("ripple");
  ring.style.width = `${width}px`;
  const frames = [
    { opacity: 0.9, transform: placed(point, 0.25) },
    { opacity: 0, transform: placed(point) },
  ];
  timeline.move(ring, frames, at, 300 + width, { easing: "ease-out" });
}

/**
 * Draws the stamp large, line by line, as a teacher would. It then shrinks to where it stays.
 * @param {Timeline} timeline
 * @param {Element} stamp
 * @param {{over: Point, size: number}} large Where it is drawn, and how wide.
 * @param {number} at
 */
export function drawStamp(timeline, stamp, large, at) {
  if (timeline.reduced) return;
  const medal = timeline.overlay("medal");
  const { size } = large;
  const [over, to] = [inWindow(large.over, size * 0.57, size * 0.57), centre(stamp)];
  medal.style.width = `${size}px`;
  medal.append(stamp.cloneNode(true));
  const frames = [
    { opacity: 1, transform: placed(over, 0, -30), easing: "ease-out" },
    { opacity: 1, transform: placed(over, 1, -10), offset: 0.1 },
    { opacity: 1, transform: placed(over, 1, -10), offset: 0.58, easing: "ease-out" },
    { opacity: 1, transform: placed(over, 1.14, -4), offset: 0.64, easing: "ease-in-out" },
    { opacity: 1, transform: placed(over, 1, -10), offset: 0.72 },
    { opacity: 1, transform: placed(over, 1, -10), offset: 0.84, easing: "ease-in" },
    { opacity: 1, transform: placed(to, stamp.getBoundingClientRect().width / size, -10) },
  ];
  timeline.move(medal, frames, at, STAMP_MS);
  timeline.hide(stamp, at + STAMP_MS);
  const stroke = [
    { strokeDasharray: "1 2", strokeDashoffset: 1.02 },
    { strokeDasharray: "1 2", strokeDashoffset: 0 },
  ];
  for (const [nth, line] of medal.querySelectorAll("path").entries()) {
    timeline.move(line, stroke, at + 140 + nth * 480, 500, { fill: "backwards", easing: "ease-in-out" });
  }
  timeline.sound("stamp", at + STAMP_MS - 20);
}

/**
 * Throws two fountains of confetti, from the lower corners of an area. The scatter is the same every time.
 * @param {Timeline} timeline
 * @param {DOMRect} area
 * @param {number} at
 */
export function confetti(timeline, area, at) {
  for (let nth = 0; nth < (timeline.reduced ? 0 : CONFETTI); nth++) {
    const [far, high] = [(nth * 0.7549) % 1, (nth * 0.5698) % 1];
    const inwards = nth % 2 ? -1 : 1;
    const start = { x: nth % 2 ? area.right : area.left, y: area.top + area.height * 0.75 };
    /** @type {(across: number, down: number, turns: number) => string} */
    const flung = (across, down, turns) => {
      const x = start.x + inwards * across * area.width * (0.12 + 0.62 * far);
      const y = start.y + area.height * (down - (across ? 0.25 + 0.48 * high : 0));
      return `${placed({ x, y }, 1, inwards * turns * (200 + 300 * far))} rotateX(${turns * (300 + 400 * high)}deg)`;
    };
    const frames = [
      { opacity: 1, transform: flung(0, 0, 0), easing: "cubic-bezier(.1, .8, .4, 1)" },
      { opacity: 1, transform: flung(0.85, 0, 0.6), offset: 0.28, easing: "ease-in" },
      { opacity: 1, transform: flung(1.05, 0.36, 1.6), offset: 0.85 },
      { opacity: 0, transform: flung(1.1, 0.5, 2) },
    ];
    timeline.move(timeline.overlay("confetti"), frames, at + (nth % 6) * 35, 1700 + 600 * high);
  }
}
