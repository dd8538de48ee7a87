// A game's puzzles: the index that is on the page, and the means to draw one.

import { ask } from "../python/engine.js";
import { fetchData } from "../ui/data-file.js";
import { fromMarkup, notify, one } from "../ui/dom.js";

/** @import { DrawnPuzzle } from "../python/protocol.js" */
/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} theme
 * @property {number} tier By which teachers choose.
 * @property {number} difficulty
 * @property {number[]} lessons Places in the `lessons` below.
 * @property {boolean} isEasiest Of its theme. The build has drawn it, so it shows without Python.
 * @property {import("../python/protocol.js").OwnPuzzle} [own] If it is from one of the learner's games.
 */
/**
 * @typedef {object} Index
 * @property {string} recordsFile It has each puzzle's player and record.
 * @property {string} drawnFile It has the easiest ones drawn.
 * @property {string[]} easiest
 * @property {Record<string, string>} names What the players are called on this page.
 * @property {string[]} lessons
 * @property {Record<string, string>} skillOf By theme.
 * @property {Record<string, [hash: string, tier: number, difficulty: number, ...lessons: number[]][]>} themes
 */

/** @type {Index} */
const index = JSON.parse(one("[data-bank]").dataset.bank ?? "");

export const { lessons, names, skillOf } = index;
export const themes = Object.keys(index.themes);

/** @type {Listed[]} */
export const listed = themes.flatMap((theme) =>
  index.themes[theme].map(([hash, tier, difficulty, ...lessons]) => ({
    id: `${theme}-${hash}`,
    difficulty,
    lessons,
    theme,
    tier,
    isEasiest: index.easiest.includes(`${theme}-${hash}`),
  })),
);

/**
 * @param {string[]} among Themes.
 * @param {string} tier Or "" for any.
 */
export function matching(among, tier) {
  return listed.filter((puzzle) => among.includes(puzzle.theme) && (!tier || String(puzzle.tier) === tier));
}

/**
 * Resolves to the puzzle; or, with a notice, to `null` if it cannot be had. A later call tries again.
 * @param {Listed} puzzle
 * @returns {Promise<DrawnPuzzle | null>}
 */
export async function drawPuzzle({ id, theme, own }) {
  const [player, record] = own ? [own.player, own.record] : ((await fetchData(index.recordsFile))?.[id] ?? []);
  if (!record) return null;
  const people = own ? { names: {}, faces: own.faces } : { names };
  const drawn = await ask("puzzles.draw-listed", { theme, record, player, ...people });
  if (!("refused" in drawn)) return drawn;
  notify(fromMarkup(drawn.refused));
  return null;
}

/**
 * The same, but with no picture for paper, and at once if the build has drawn it.
 * @param {Listed} puzzle
 * @returns {Promise<DrawnPuzzle | null>}
 */
export async function drawForScreen(puzzle) {
  return puzzle.isEasiest ? ((await fetchData(index.drawnFile))?.[puzzle.id] ?? null) : drawPuzzle(puzzle);
}
