// Pieces on the move: copies that fly over the table, and real ones that glide to a new place.

import { centre, copyOf, reversed } from "./poses.js";
import { placed } from "./timeline.js";

/** @import { Art, Place, Pose } from "./poses.js" */
/** @import { Timeline } from "./timeline.js" */

export const FLIGHT_MS = 360;
const GLIDE_MS = 280;
const SETTLING = "cubic-bezier(.2, .7, .3, 1)";

/**
 * Flies a piece, lifting it on the way. With both `back` and `face` it turns over in the air.
 * @param {Timeline} timeline
 * @param {{from: Place, to: Place, at: number, face?: Art, back?: Art, waits?: boolean}} flight
 *   One that `waits` shows at its start until it leaves.
 */
export function fly(timeline, { from, to, at, face, back, waits = false }) {
  if (timeline.reduced) return;
  const size = Math.max(from.scale, to.scale);
  const flyer = timeline.overlay("flyer");
  const [under, over] = [back, face].map((art) => art && flyer.appendChild(copyOf(art, size)));
  const turn = ((((to.angle - from.angle) % 360) + 540) % 360) - 180;

  /** @param {number} share Of the way. */
  const frame = (share, lift = 1) => {
    const between = (/** @type {"x" | "y" | "scale"} */ key) => from[key] + (to[key] - from[key]) * share;
    const point = { x: between("x"), y: between("y") };
    return { opacity: 1, transform: placed(point, (between("scale") * lift) / size, from.angle + turn * share) };
  };
  const frames = [
    { ...frame(0), easing: "cubic-bezier(.3, 0, .4, 1)" },
    { ...frame(0.97, face ? 1.22 : 1.1), offset: 0.76, easing: "ease-in" },
    { ...frame(1), offset: 0.94 },
    frame(1),
  ];
  timeline.move(flyer, frames, at, FLIGHT_MS + 20, { fill: waits ? "backwards" : "none" });
  if (!under || !over || !face) return;
  const [flat, edge] = ["none", face.box.width > face.box.height ? "scaleY(0)" : "scaleX(0)"];
  timeline.move(under, [{ transform: flat }, { transform: edge }], at + 40, 90, { fill: "both" });
  timeline.move(over, [{ transform: edge }, { transform: flat }], at + 130, 90, { fill: "both" });
}

/**
 * Flies a piece that showed its face all along.
 * @param {Timeline} timeline
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} at
 */
export function carry(timeline, from, to, at) {
  const angle = from.angle + (reversed(from.art, to.art) ? 180 : 0);
  fly(timeline, { from: { ...from, angle }, to, at, face: to.art, waits: true });
  timeline.hide(to.element, at + FLIGHT_MS);
}

/**
 * Leaves a piece that the new picture no longer has on the pile, until it has been covered.
 * @param {Timeline} timeline
 * @param {Pose} pose
 * @param {Place} pile
 * @param {number} until
 */
export function linger(timeline, pose, pile, until) {
  if (timeline.reduced) return;
  const copy = timeline.overlay("flyer lying");
  copy.append(copyOf(pose.art, pose.scale));
  const frame = (/** @type {Place} */ at) => ({ opacity: 1, transform: placed(at, at.scale / pose.scale, at.angle) });
  timeline.move(copy, [frame(pose), frame(pile)], 0, until, { easing: SETTLING });
}

/**
 * Eases the pieces that stay in view from where they were.
 * @param {Timeline} timeline
 * @param {[Pose, Pose][]} pairs Each as it was and as it is.
 */
export function glide(timeline, pairs) {
  const layout = timeline.find("svg.layout");
  const laid = pairs.filter(([from, to]) => from.inMiddle && layout?.contains(to.element));
  if (layout && laid.length) glideLayout(timeline, layout, laid);
  for (const [from, to] of pairs.filter((pair) => !laid.includes(pair))) {
    const changesPlace = from.inHand !== to.inHand || from.inMiddle !== to.inMiddle;
    if (changesPlace || layout?.contains(to.element)) carry(timeline, from, to, 0);
    else slide(timeline, to.element, from.x - to.x, from.y - to.y, from.scale / to.scale);
  }
}

/**
 * The layout shifts and rescales as one. Only a piece that an arm's new bend has moved travels by itself.
 * @param {Timeline} timeline
 * @param {Element} layout
 * @param {[Pose, Pose][]} pairs
 */
function glideLayout(timeline, layout, pairs) {
  const [[first, firstNow]] = pairs;
  const scale = first.scale / firstNow.scale;
  /** @param {{x: number, y: number}} point Of the new layout. Returns where the old one had it. */
  const was = ({ x, y }) => ({ x: first.x + (x - firstNow.x) * scale, y: first.y + (y - firstNow.y) * scale });
  const middle = centre(layout);
  slide(timeline, layout, was(middle).x - middle.x, was(middle).y - middle.y, scale);
  for (const [from, to] of pairs) {
    if (Math.hypot(was(to).x - from.x, was(to).y - from.y) > 3) carry(timeline, from, to, 0);
  }
}

/**
 * @param {Timeline} timeline
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function slide(timeline, element, x, y, scale) {
  if (Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.01) return;
  timeline.move(element, [{ translate: `${x}px ${y}px`, scale, offset: 0 }], 0, GLIDE_MS, { easing: SETTLING });
}
