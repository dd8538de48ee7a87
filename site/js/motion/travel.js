// Pieces on the move: copies that fly over the table, and real ones that glide to a new place.

import { centre, copyOf, reversed } from "./poses.js";
import { placed } from "./stage.js";

/** @import { Art, Place, Pose } from "./poses.js" */
/** @import { Stage } from "./stage.js" */

export const FLIGHT_MS = 360;
const GLIDE_MS = 280;
const SETTLING = "cubic-bezier(.2, .7, .3, 1)";

/**
 * Flies a piece, lifting it on the way. With both `back` and `face` it turns over in the air.
 * @param {Stage} stage
 * @param {{from: Place, to: Place, at: number, face?: Art, back?: Art, waits?: boolean}} flight
 *   One that `waits` shows at its start until it leaves.
 */
export function fly(stage, { from, to, at, face, back, waits = false }) {
  if (stage.calm) return;
  const size = Math.max(from.scale, to.scale);
  const flyer = stage.prop("flyer");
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
  stage.move(flyer, frames, at, FLIGHT_MS + 20, { fill: waits ? "backwards" : "none" });
  if (!under || !over || !face) return;
  const [flat, edge] = ["none", face.box.width > face.box.height ? "scaleY(0)" : "scaleX(0)"];
  stage.move(under, [{ transform: flat }, { transform: edge }], at + 40, 90, { fill: "both" });
  stage.move(over, [{ transform: edge }, { transform: flat }], at + 130, 90, { fill: "both" });
}

/**
 * Flies a piece that showed its face all along.
 * @param {Stage} stage
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} at
 */
export function carry(stage, from, to, at) {
  const angle = from.angle + (reversed(from.art, to.art) ? 180 : 0);
  fly(stage, { from: { ...from, angle }, to, at, face: to.art, waits: true });
  stage.hide(to.element, at + FLIGHT_MS);
}

/**
 * Leaves a piece that the new picture no longer has on the pile, until it has been covered.
 * @param {Stage} stage
 * @param {Pose} pose
 * @param {Place} pile
 * @param {number} until
 */
export function linger(stage, pose, pile, until) {
  if (stage.calm) return;
  const copy = stage.prop("flyer lying");
  copy.append(copyOf(pose.art, pose.scale));
  const frame = (/** @type {Place} */ at) => ({ opacity: 1, transform: placed(at, at.scale / pose.scale, at.angle) });
  stage.move(copy, [frame(pose), frame(pile)], 0, until, { easing: SETTLING });
}

/**
 * Eases the pieces that stay in view from where they were.
 * @param {Stage} stage
 * @param {[Pose, Pose][]} pairs Each as it was and as it is.
 */
export function glide(stage, pairs) {
  const layout = stage.find("svg.layout");
  const laid = pairs.filter(([from, to]) => from.inMiddle && layout?.contains(to.element));
  if (layout && laid.length) glideLayout(stage, layout, laid);
  for (const [from, to] of pairs.filter((pair) => !laid.includes(pair))) {
    const changesPlace = from.inHand !== to.inHand || from.inMiddle !== to.inMiddle;
    if (changesPlace || layout?.contains(to.element)) carry(stage, from, to, 0);
    else slide(stage, to.element, from.x - to.x, from.y - to.y, from.scale / to.scale);
  }
}

/**
 * The layout shifts and rescales as one. Only a piece that has been folded another way travels by itself.
 * @param {Stage} stage
 * @param {Element} layout
 * @param {[Pose, Pose][]} pairs
 */
function glideLayout(stage, layout, pairs) {
  const [[first, firstNow]] = pairs;
  const scale = first.scale / firstNow.scale;
  /** @param {{x: number, y: number}} point Of the new layout. Gives where the old one had it. */
  const was = ({ x, y }) => ({ x: first.x + (x - firstNow.x) * scale, y: first.y + (y - firstNow.y) * scale });
  const middle = centre(layout);
  slide(stage, layout, was(middle).x - middle.x, was(middle).y - middle.y, scale);
  for (const [from, to] of pairs) {
    if (Math.hypot(was(to).x - from.x, was(to).y - from.y) > 3) carry(stage, from, to, 0);
  }
}

/**
 * @param {Stage} stage
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function slide(stage, element, x, y, scale) {
  if (Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.01) return;
  stage.move(element, [{ translate: `${x}px ${y}px`, scale, offset: 0 }], 0, GLIDE_MS, { easing: SETTLING });
}
