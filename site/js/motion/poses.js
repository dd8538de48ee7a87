// Where the pieces of a picture lie, and copies of them that can travel. It reads only what is on the screen.

/** @import { Point } from "./timeline.js" */
/**
 * @typedef {object} Art A piece's shapes in the page's sprite.
 * @property {SVGUseElement[]} shapes
 * @property {DOMRect} box In the shapes' own units.
 */
/** @typedef {Point & {angle: number, scale: number}} Place Degrees, and pixels to a unit of the art. */
/** @typedef {Place & {element: Element, art: Art, inHand: boolean, inMiddle: boolean}} Pose */

const SVG = "http://www.w3.org/2000/svg";
const SHAPE = "use:not([class])"; // One with a class shows how a piece lies, and does not travel with it.

/** @param {Element} element */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {Element | null | undefined} element A piece or a back, or anything whose first shape is one.
 * @returns {Pose | undefined} Nothing if it is not on show.
 */
export function poseOf(element) {
  const body = /** @type {SVGUseElement | null | undefined} */ (element?.querySelector(SHAPE));
  const [matrix, seen] = [body?.getScreenCTM(), body?.getBoundingClientRect()];
  if (!element || !body || !matrix || !seen?.width) return undefined;
  const shapes = /** @type {SVGUseElement[]} */ (
    [...(body.parentNode?.children ?? [])].filter((one) => one.matches(SHAPE))
  );
  return {
    x: seen.left + seen.width / 2,
    y: seen.top + seen.height / 2,
    angle: (Math.atan2(matrix.b, matrix.a) * 180) / Math.PI,
    scale: Math.hypot(matrix.a, matrix.b),
    element,
    art: { shapes, box: body.getBBox() },
    inHand: element.closest(".hand") !== null,
    inMiddle: element.closest(".middle") !== null,
  };
}

/**
 * Returns the pose of every piece that shows its face, by `data-key`.
 * @param {Element} board
 */
export function posesIn(board) {
  /** @type {Map<string, Pose>} */
  const poses = new Map();
  for (const element of board.querySelectorAll("[data-key]")) {
    const pose = element.closest("[hidden], .actions, .ghosts") ? undefined : poseOf(element);
    // A panel's second copy of a piece has a word before its key.
    if (pose) poses.set(element.getAttribute("data-key")?.replace(/^[a-z]+-/, "") ?? "", pose);
  }
  return poses;
}

/** @returns {Art | undefined} The one back that all the game's pieces share. */
export function backArt() {
  const back = document.querySelector('.sprite [id$="-back"]');
  if (!(back instanceof SVGGraphicsElement)) return undefined;
  const shape = document.createElementNS(SVG, "use");
  shape.setAttribute("href", `#${back.id}`);
  return { shapes: [shape], box: back.getBBox() };
}

/**
 * Whether two drawings of one piece have its halves the other way round.
 * @param {Art} one
 * @param {Art} other
 */
export function reversed(one, other) {
  const names = (/** @type {Art} */ art) => art.shapes.map((shape) => shape.href.baseVal).join();
  return one.shapes.length === other.shapes.length && names(one) !== names(other);
}

/**
 * @param {Art} art
 * @param {number} scale
 */
export function copyOf({ shapes, box }, scale) {
  const copy = document.createElementNS(SVG, "svg");
  copy.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  copy.setAttribute("width", String(box.width * scale));
  copy.setAttribute("height", String(box.height * scale));
  copy.append(...shapes.map((shape) => shape.cloneNode()));
  return copy;
}
