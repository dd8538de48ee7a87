// The kinds of stored value: how each is named, what is valid in it, and how two copies of it become one.

import * as formats from "./formats.js";
import * as merges from "./merges.js";

/**
 * @typedef {object} Kind
 * @property {(data: any) => boolean} isValid
 * @property {(here: any, other: any, before?: any) => any} merge `before` is the value that both began from, if that
 *   is known. Returns nothing for two games or drafts that have gone different ways: the second then gets a
 *   name of its own.
 */

/** @type {[RegExp, Kind][]} */
const KINDS = [
  [/~/, { isValid: () => false, merge: (here) => here }], // What an export has rescued.
  [/^learners$/, { isValid: formats.areLearners, merge: merges.mergeLearners }],
  [/^lessons$/, { isValid: formats.isProgress, merge: merges.mergeLessons }],
  [/^puzzles-/, { isValid: formats.isPuzzleProgress, merge: merges.mergePuzzles }],
  [/^tries:/, { isValid: formats.areTries, merge: merges.mergeTries }],
  [/^slips:/, { isValid: formats.areOwnPuzzles, merge: merges.mergeOwnPuzzles }],
  [/^rivals:/, { isValid: formats.areGameResults, merge: merges.mergeGameResults }],
  [/^game:/, { isValid: formats.isSavedGame, merge: merges.furtherGame }],
  [/^work:/, { isValid: formats.isWorkDone, merge: merges.mergeMarks }],
  [/^work-draft:/, { isValid: formats.isWorkDraft, merge: merges.mergeWorkDrafts }],
  [/^draft:/, { isValid: formats.isLessonDraft, merge: merges.sameDraft }],
  [/^results$/, { isValid: formats.areResults, merge: merges.mergeResults }],
  [/^rules:/, { isValid: formats.areRuleSets, merge: merges.mergeRuleSets }],
  [/^table:/, { isValid: formats.isStoredHelper, merge: merges.mergeHelpers }],
];
/** @type {Kind} */
const SETTINGS = { isValid: formats.isRecord, merge: merges.mergeFields };

/** @param {string} name With or without the learner's part. */
export function kindOf(name) {
  const what = name.replace(/^learner:[^:]*:/, "");
  return KINDS.find(([pattern]) => pattern.test(what))?.[1] ?? SETTINGS;
}
