// How two copies of one stored value become one, with nothing left out. The other copy comes from a file, or from a
// tab that could not store it at the time. Where only one can be in use, that is the one `here`.

import { completed, LONGEST_SET_NAME } from "./formats.js";

/** @import { StoredHelper } from "../python/protocol.js" */
/** @import { Learner } from "./learners.js" */
/** @import { RuleSet } from "./rule-sets.js" */
/** @import { Work, WorkDraft } from "../work/links.js" */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @template T
 * @param {T[]} list
 */
const withoutRepeats = (list) => [...new Map(list.map((one) => [JSON.stringify(one), one])).values()];

/**
 * Takes each field from the copy that has changed it.
 * @template {Record<string, any>} T
 * @param {T} here
 * @param {T} other
 * @param {Partial<T>} [before]
 * @returns {T}
 */
export function mergeFields(here, other, before = {}) {
  const unchanged = Object.keys({ ...here, ...other }).filter((key) => areEqual(here[key], before[key]));
  return { ...here, ...Object.fromEntries(unchanged.map((key) => [key, other[key]])) };
}

/** @typedef {{current: string, list: Learner[]}} Learners */
/**
 * A learner who was removed from either copy stays removed.
 * @param {Learners} here
 * @param {Learners} other
 * @param {Learners} [before]
 */
export function mergeLearners(here, other, before) {
  const ids = new Set([...here.list, ...other.list].map(({ id }) => id));
  const list = [...ids].flatMap((id) => {
    const [ours, theirs, was] = [here, other, before].map((copy) => copy?.list.find((one) => one.id === id));
    if (ours && theirs) return mergeFields(ours, theirs, was ?? { name: "" });
    return was ? [] : (ours ?? theirs ?? []);
  });
  if (!list.length) return here;
  return { current: list.some(({ id }) => id === here.current) ? here.current : list[0].id, list };
}

/** @param {(here: any, other: any) => any} merge */
function byKey(merge) {
  return (/** @type {Record<string, any>} */ here, /** @type {Record<string, any>} */ other) => {
    const merged = new Map(Object.entries(here));
    for (const [key, one] of Object.entries(other))
      merged.set(key, merged.has(key) ? merge(merged.get(key), one) : one);
    return Object.fromEntries(merged);
  };
}

export const mergeLessons = byKey((...copies) => {
  const [here, other] = copies.map(completed);
  const isLater = other.worked === here.worked ? other.step > here.step : other.worked > here.worked;
  return {
    step: (isLater ? other : here).step,
    solved: [...new Set([...here.solved, ...other.solved])],
    finished: here.finished || other.finished,
    time: Math.max(here.time, other.time),
    worked: Math.max(here.worked, other.worked),
  };
});

export const mergePuzzles = byKey((here, other) => (other.solved && !here.solved ? other : here));

/**
 * @param {unknown[]} here
 * @param {unknown[]} other
 */
export const mergeTries = (here, other) => withoutRepeats([...here, ...other]);

export const mergeGameResults = byKey((here, other) => (other.time > here.time ? other : here));

/**
 * @param {import("./own-puzzles.js").OwnPuzzles} here
 * @param {import("./own-puzzles.js").OwnPuzzles} other
 */
export function mergeOwnPuzzles(here, other) {
  const unknown = other.puzzles.filter(({ id }) => !here.puzzles.some((puzzle) => puzzle.id === id));
  return { examined: byKey(Math.max)(here.examined, other.examined), puzzles: [...here.puzzles, ...unknown] };
}

/**
 * Returns the copy whose moves go on from the other's, if one does.
 * @param {any} here
 * @param {any} other
 */
export function furtherGame(here, other) {
  // Whole lines are compared: "QD" does not go on to "QD QH".
  const [ours, theirs] = [here, other].map(({ saved }) => `${String(saved.record).trimEnd()}\n`);
  if (ours.startsWith(theirs)) return here;
  return theirs.startsWith(ours) ? other : undefined;
}

/** @typedef {{code: string, marks: number[]}} Marks */
/**
 * @param {Marks} here
 * @param {Marks} other
 */
export function mergeMarks(here, other) {
  const length = Math.max(here.marks.length, other.marks.length);
  const marks = Array.from({ length }, (_, at) => Math.max(here.marks[at] ?? 0, other.marks[at] ?? 0));
  return { code: here.code || other.code, marks };
}

/**
 * Returns a teacher's lists, the one in use first. Empty ones are left out.
 * @param {WorkDraft} draft
 * @returns {Work[]}
 */
export const listsIn = ({ title, items, others = [] }) =>
  [{ title, items }, ...others].filter((list) => list.title || list.items.length);

/**
 * @param {WorkDraft} here
 * @param {WorkDraft} other
 * @returns {WorkDraft}
 */
export function mergeWorkDrafts(here, other) {
  const [first = here, ...others] = withoutRepeats([here, other].flatMap(listsIn));
  return { ...first, others };
}

/**
 * Returns one copy of a lesson's draft if the other has no other words.
 * @param {import("./drafts.js").Draft} here
 * @param {import("./drafts.js").Draft} other
 */
export const sameDraft = (here, other) => (areEqual(here.texts, other.texts) ? here : undefined);

/**
 * @param {{text: string}} here
 * @param {{text: string}} other
 */
export function mergeResults(here, other) {
  // A link may be broken across lines, so the text is divided only where a line begins a result.
  const parts = [here, other].flatMap(({ text }) => text.split(/\n(?=#result=)/));
  return { text: [...new Set(parts)].filter(Boolean).join("\n") };
}

/**
 * Returns the sets with this one first. It gets a number if its name is taken by other rules.
 * @param {RuleSet[]} sets
 * @param {RuleSet} set
 */
export function withSet(sets, set) {
  const rules = (/** @type {RuleSet} */ { players, options }) => JSON.stringify([players, options]);
  let name = set.name;
  for (let n = 2; sets.some((other) => other.name === name && rules(other) !== rules(set)); n++) {
    name = `${set.name.slice(0, LONGEST_SET_NAME - 5)} (${n})`;
  }
  return [{ ...set, name }, ...sets.filter((other) => other.name !== name)];
}

/**
 * @param {RuleSet[]} here
 * @param {RuleSet[]} other
 */
export const mergeRuleSets = (here, other) => other.reduceRight(withSet, here);

/**
 * Returns a sheet as text that grows with each entry.
 * @param {any} sheet
 */
const historyOf = (sheet) =>
  [[sheet?.began, sheet?.names], ...[sheet?.entries ?? []].flat()].map((one) => `${JSON.stringify(one)}\n`).join("");

/** @param {StoredHelper} helper */
const sheetsOf = ({ older = [], earlier, sheet, later = [] }) => [...older, earlier, sheet, ...later].filter(Boolean);

/** @typedef {StoredHelper & {copies?: StoredHelper[]}} Helper Its `copies` have taps that wait on other sheets. */
/**
 * Taps that wait for Python mean something only on the sheet where they were made. So where both have some, on
 * different sheets, the other copy is kept whole until helper-sheet.js has had its taps taken.
 * @param {Helper} here
 * @param {Helper} other
 * @returns {Helper}
 */
export function mergeHelpers({ copies: ours = [], ...here }, { copies: theirs = [], ...other }) {
  const mustWait =
    here.taps.length && other.taps.length && !areEqual([here.sheet, here.draft], [other.sheet, other.draft]);
  const merged = mustWait ? here : mergeSheets(here, other);
  const copies = withoutRepeats([...ours, ...theirs, ...(mustWait ? [other] : [])]);
  return copies.length ? { ...merged, copies } : merged;
}

/**
 * The game in use stays in use, or gives way to a copy that has gone further. The others join the older ones.
 * A sheet on which taps wait is always the one in use.
 * @param {StoredHelper} here
 * @param {StoredHelper} other
 * @returns {StoredHelper}
 */
function mergeSheets(here, other) {
  if (!here.taps.length && (other.taps.length || (other.sheet && !here.sheet))) return mergeSheets(other, here);
  const taps = [...here.taps, ...other.taps.filter((tap, at) => !areEqual(tap, here.taps[at]))];
  const soFar = historyOf(here.sheet);
  const further = sheetsOf(other).find((sheet) => historyOf(sheet) !== soFar && historyOf(sheet).startsWith(soFar));
  const merged = further && !taps.length ? { ...here, sheet: further, draft: "" } : { ...here, taps };
  const known = sheetsOf(merged).map(historyOf);
  const unknown = sheetsOf(other).filter((sheet) => !known.some((one) => one.startsWith(historyOf(sheet))));
  return { ...merged, older: [...unknown, ...(here.older ?? [])] };
}
