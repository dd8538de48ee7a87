// The kinds of stored value: how each is named, what is sound in it, and how two copies of it become one.

import * as formats from "./formats.js";
import * as merges from "./merges.js";

/**
 * @typedef {object} Kind
 * @property {(data: any) => boolean} isSound
 * @property {(here: any, other: any, before?: any) => any} merge Gives nothing where no one value can hold both.
 *   `before` is the value that both began from, if that is known.
 * @property {boolean} [isOneOfMany] Then a copy that cannot be merged is kept under a name of its own.
 */

/** @type {[RegExp, Kind][]} */
const KINDS = [
  [/^learners$/, { isSound: formats.areLearners, merge: merges.mergeLearners }],
  [/^lessons$/, { isSound: formats.isProgress, merge: merges.mergeLessons }],
  [/^puzzles-/, { isSound: formats.isPuzzleProgress, merge: merges.mergePuzzles }],
  [/^game:/, { isSound: formats.isSavedGame, merge: merges.furtherGame, isOneOfMany: true }],
  [/^work:/, { isSound: formats.isWorkDone, merge: merges.mergeMarks }],
  [/^work-draft:/, { isSound: formats.isWorkDraft, merge: merges.mergeWorkDrafts }],
  [/^results$/, { isSound: formats.areResults, merge: merges.mergeResults }],
  [/^rules:/, { isSound: formats.areRuleSets, merge: merges.mergeRuleSets }],
  [/^table:/, { isSound: formats.isPad, merge: merges.mergePads }],
];
/** @type {Kind} */
const SETTINGS = { isSound: formats.isRecord, merge: merges.mergeFields };

/** @param {string} name With or without the learner's part. */
export function kindOf(name) {
  const what = name.replace(/^learner:[^:]*:/, "");
  return KINDS.find(([pattern]) => pattern.test(what))?.[1] ?? SETTINGS;
}
