// A game's puzzles: the index that is on the page, and the small files that hold their pictures.

import { notify, one, root, words } from "../ui/dom.js";

/** @import { DrawnPuzzle } from "../python/protocol.js" */
/** @typedef {{id: string, theme: string, tier: number, lessons: number[], file: string}} Listed `lessons` index those below. */

/** @type {{folder: string, bundle: number, lessons: string[], themes: Record<string, [string, number, ...number[]][]>}} */
const index = JSON.parse(one("[data-bank]").dataset.bank ?? "");

export const { lessons } = index;
export const themes = Object.keys(index.themes);

/** @type {Listed[]} */
export const listed = themes.flatMap((theme) =>
  index.themes[theme].map(([id, tier, ...lessons], at) => ({
    id,
    lessons,
    theme,
    tier,
    file: `${index.folder}${theme}-${Math.floor(at / index.bundle)}.json`,
  })),
);

/**
 * @param {string[]} among Themes.
 * @param {string} tier Or "" for any.
 */
export function matching(among, tier) {
  return listed.filter((puzzle) => among.includes(puzzle.theme) && (!tier || String(puzzle.tier) === tier));
}

/** @type {Map<string, Promise<Record<string, DrawnPuzzle>>>} */
const files = new Map();

/**
 * Resolves to the puzzle; or, with a notice, to `null` if the network fails. A later call tries again.
 * @param {Listed} puzzle
 * @returns {Promise<DrawnPuzzle | null>}
 */
export async function fetchPuzzle({ id, file }) {
  const bundle = files.get(file) ?? fetch(new URL(file, root)).then((response) => response.json());
  files.set(file, bundle);
  try {
    return (await bundle)[id];
  } catch {
    files.delete(file);
    notify(words("puzzles.unreachable"));
    dispatchEvent(new Event("file-missing")); // A deployment may have removed it.
    return null;
  }
}
