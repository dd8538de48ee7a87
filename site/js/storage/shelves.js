// The kinds of shelf that a learner has: what is sound in each, and how two copies of one become one.

import { isPad } from "./device.js";
import { completed, isProgress } from "./progress.js";
import { isRecord } from "./store.js";

/** @param {any} data */
export const isSavedGame = (data) => isRecord(data.saved) && Array.isArray(data.players) && Number.isFinite(data.time);

/** @param {any} data */
export const isPuzzleProgress = (data) =>
  isRecord(data) && Object.values(data).every((one) => Number.isInteger(one.turn));

/** @param {any} data */
export const isWorkDone = (data) => typeof data.code === "string" && data.marks.every(Number.isInteger);

/**
 * @typedef {object} Kind
 * @property {string} called The key of its name.
 * @property {(data: any) => boolean} isSound
 * @property {(here: any, brought: any) => any} merge Gives nothing where neither can stand for both.
 * @property {boolean} [isOneOfMany] Then both can be kept.
 */

/** @type {[RegExp, Kind][]} */
const KINDS = [
  [/^lessons$/, { called: "family.lessons", isSound: isProgress, merge: byKey(mergeLesson) }],
  [/^puzzles-/, { called: "family.puzzles", isSound: isPuzzleProgress, merge: byKey(mergePuzzle) }],
  [/^game:/, { called: "family.game", isSound: isSavedGame, merge: furtherGame, isOneOfMany: true }],
  [/^work:/, { called: "work.title", isSound: isWorkDone, merge: furtherWork }],
  [/^table:/, { called: "family.sheet", isSound: isPad, merge: () => {} }], // From the first release. It goes to the device.
];
/** @type {Kind} */
const SETTING = { called: "family.setting", isSound: isRecord, merge: (here) => here };

/** @param {string} what A shelf's name, less the learner's part. */
export const kindOf = (what) => KINDS.find(([pattern]) => pattern.test(what))?.[1] ?? SETTING;

/** @param {(here: any, brought: any) => any} merge */
function byKey(merge) {
  return (/** @type {Record<string, any>} */ here, /** @type {Record<string, any>} */ brought) => {
    const merged = new Map(Object.entries(here));
    for (const [key, one] of Object.entries(brought))
      merged.set(key, merged.has(key) ? merge(merged.get(key), one) : one);
    return Object.fromEntries(merged);
  };
}

/**
 * @param {object} stored
 * @param {object} inFile
 */
function mergeLesson(stored, inFile) {
  const [here, brought] = [completed(stored), completed(inFile)];
  const isLater = brought.worked === here.worked ? brought.step > here.step : brought.worked > here.worked;
  return {
    step: (isLater ? brought : here).step,
    solved: [...new Set([...here.solved, ...brought.solved])],
    finished: here.finished || brought.finished,
    time: Math.max(here.time, brought.time),
    worked: Math.max(here.worked, brought.worked),
  };
}

/**
 * @param {{solved: boolean}} here
 * @param {{solved: boolean}} brought
 */
function mergePuzzle(here, brought) {
  return brought.solved && !here.solved ? brought : here;
}

/**
 * The copy whose story goes on from the other's, if one does.
 * @template T
 * @param {[T, T]} copies
 * @param {(copy: T) => string} story
 */
function further([here, brought], story) {
  if (story(here).startsWith(story(brought))) return here;
  return story(brought).startsWith(story(here)) ? brought : undefined;
}

/**
 * @param {any} here
 * @param {any} brought
 */
function furtherGame(here, brought) {
  return further([here, brought], ({ saved }) => String(saved.record).trimEnd());
}

/**
 * @param {{marks: number[]}} here
 * @param {{marks: number[]}} brought
 */
function furtherWork(here, brought) {
  return { ...here, marks: here.marks.map((mark, at) => Math.max(mark, brought.marks[at] ?? 0)) };
}
