// What each stored value looks like when it is valid. docs/contributing/storage.md describes them.
// A check may throw for data of quite the wrong shape: `unwrap` takes that for a no.

/** @import { Progress } from "./progress.js" */

const VERSION = 1;
export const MOST_ITEMS = 40;
export const LONGEST_SET_NAME = 40;

/** @param {unknown} data */
export const wrap = (data) => JSON.stringify({ version: VERSION, data });

/**
 * Returns the data in a stored text, or nothing if that is damaged or of another version.
 * @param {unknown} text
 * @param {(data: any) => boolean} isValid
 */
export function unwrap(text, isValid) {
  try {
    const { version, data } = JSON.parse(String(text));
    return version === VERSION && isValid(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} text
 * @param {number} longest
 */
export const isText = (text, longest) => typeof text === "string" && text.length <= longest;

/** @param {unknown} time */
const isTime = (time) => typeof time === "number" && !Number.isNaN(new Date(time).getTime());

/** @param {any} data */
export const areLearners = ({ current, list }) =>
  list.every((/** @type {any} */ one) => typeof one.id === "string" && typeof one.name === "string") &&
  list.some((/** @type {any} */ one) => one.id === current);

/** @param {any} data */
export function isProgress(data) {
  const isValid = (/** @type {any} */ { step, solved, finished = false, time = 0, worked = 0 }) =>
    Number.isInteger(step) &&
    Array.isArray(solved) &&
    typeof finished === "boolean" &&
    [time, worked].every(Number.isFinite);
  return isRecord(data) && Object.values(data).every(isValid);
}

/**
 * Returns one lesson's progress, with what is not stored filled in. Older progress has no `worked`, and leaves a
 * finished lesson at its last step.
 * @param {Partial<Progress>} [stored]
 * @returns {Progress}
 */
export function completed({ step = 1, solved = [], finished = false, time = 0, worked } = {}) {
  if (worked !== undefined) return { step, solved, finished, time, worked };
  return { step: finished ? 1 : step, solved, finished, time, worked: finished || solved.length ? time : 0 };
}

/** @param {any} data */
export const isPuzzleProgress = (data) =>
  isRecord(data) && Object.values(data).every((one) => Number.isInteger(one.turn));

/** @param {any} data */
export const areTries = (data) =>
  data.every(
    (/** @type {any} */ [time, id, difficulty, right]) =>
      isTime(time) && typeof id === "string" && [difficulty, right].every(Number.isFinite),
  );

/** @param {any} data */
export const areGameResults = (data) =>
  isRecord(data) &&
  Object.values(data).every(({ rival, outcome, time }) => isText(rival, 20) && isText(outcome, 20) && isTime(time));

/** @param {any} data */
export const areOwnPuzzles = ({ examined, puzzles }) =>
  Object.values(examined).every(Number.isInteger) &&
  puzzles.every(
    (/** @type {any} */ { id, theme, record, player, difficulty, faces }) =>
      [id, theme, record, player].every((text) => typeof text === "string") &&
      Number.isFinite(difficulty) &&
      isRecord(faces),
  );

/** @param {any} data */
export const isSavedGame = (data) => isRecord(data.saved) && Array.isArray(data.players) && Number.isFinite(data.time);

/** @param {any} data */
export const isWork = ({ title, items }) =>
  isText(title, 80) &&
  items.length <= MOST_ITEMS &&
  items.every((/** @type {any} */ item) => /^[lpow]:./.test(item) && isText(item, item[0] === "w" ? Infinity : 2000));

/** @param {any} data */
export const isWorkDraft = (data) => [data, ...(data.others ?? [])].every(isWork);

/** @param {any} data */
export const isWorkDone = (data) => typeof data.code === "string" && data.marks.every(Number.isInteger);

/** @param {any} data */
export const isLessonDraft = ({ texts, title, time }) =>
  isRecord(texts) &&
  Object.keys(texts).length > 0 &&
  [title, ...Object.values(texts)].every((text) => typeof text === "string") &&
  isTime(time);

/** @param {any} data */
export const areResults = (data) => typeof data.text === "string";

/** @param {any} data */
export const isRuleSet = (data) =>
  isText(data.name, LONGEST_SET_NAME) &&
  Number.isInteger(data.players) &&
  isRecord(data.options) &&
  Object.values(data.options).every((value) => typeof value === "string");

/** @param {any} data */
export const areRuleSets = (data) => data.every(isRuleSet);

/**
 * @param {any} data
 * @returns {boolean}
 */
export const isStoredHelper = (data) =>
  "sheet" in data &&
  "earlier" in data &&
  typeof data.draft === "string" &&
  [data.older ?? [], data.later ?? []].every(Array.isArray) &&
  (data.copies ?? []).every(isStoredHelper) &&
  data.taps.every((/** @type {any} */ tap) => typeof tap.press === "string");
