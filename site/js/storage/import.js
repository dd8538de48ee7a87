// Brings a file's learners onto this device. Nothing here is lost, nobody comes twice, and where two may or may not be
// one child, a person decides.

import { randomInt } from "../ui/dom.js";
import { belongsToDevice } from "./device.js";
import { unwrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { freeName, isPreference, isSameName, newMark } from "./learner-list.js";
import { learners, prefixOf } from "./learners.js";
import { mergeInto, names, StoredValue } from "./store.js";

/** @import { ExportedLearner } from "./family-file.js" */
/** @import { Learner } from "./learners.js" */
/**
 * @typedef {object} ImportResult
 * @property {string} id Of the learner here; empty if nothing of hers could be read.
 * @property {boolean} isNew
 * @property {string[]} leftOut The values that are damaged in the file.
 * @property {boolean} isStored
 */

/** @param {ExportedLearner} exported */
const aliasOf = ({ mark, name }) => `${mark} ${name}`;

/** @param {Learner} learner */
const isBlank = ({ id, name }) => !name && names(prefixOf(id)).every(isPreference);

/**
 * Returns the data of the values that are valid, by name.
 * @param {ExportedLearner} exported
 */
export function validValues({ values }) {
  const read = Object.entries(values).map(
    ([what, text]) => /** @type {const} */ ([what, unwrap(text, kindOf(what).isValid)]),
  );
  return new Map(read.filter(([, data]) => data !== undefined));
}

/** @param {ExportedLearner} exported */
const isAllDamaged = (exported) => Object.keys(exported.values).length > 0 && !validValues(exported).size;

/**
 * Finds who is who, and changes nothing.
 * @param {ExportedLearner[]} exportedLearners
 * @param {(exported: ExportedLearner, learner: Learner) => Promise<boolean | null>} areOneChild `null` calls it all off.
 * @returns {Promise<Map<ExportedLearner, Learner> | null>} The learner here for each who is here already.
 */
export async function matchLearners(exportedLearners, areOneChild) {
  const free = new Set(learners.read().list);
  /** @type {Map<ExportedLearner, Learner>} */
  const known = new Map();
  for (const exported of exportedLearners) {
    const isCertain = (/** @type {Learner} */ { mark, name, aliases }) =>
      (mark === exported.mark && name === exported.name) || aliases?.includes(aliasOf(exported));
    const learner = [...free].find(isCertain);
    if (learner && free.delete(learner)) known.set(exported, learner);
  }
  for (const exported of exportedLearners.filter((one) => !known.has(one) && !isAllDamaged(one))) {
    const mayBe = (/** @type {Learner} */ one) => one.mark === exported.mark || isSameName(one.name, exported.name);
    for (const learner of [...free].filter((one) => mayBe(one) && !isBlank(one))) {
      const answer = await areOneChild(exported, learner);
      if (answer === null) return null;
      if (!answer) continue;
      free.delete(learner);
      known.set(exported, learner);
      break;
    }
  }
  return known;
}

/**
 * Merges an exported learner's values into the known learner's, or else into a new one's.
 * @param {ExportedLearner} exported
 * @param {Learner} [known]
 * @returns {ImportResult}
 */
export function importLearner(exported, known) {
  const valid = validValues(exported);
  const leftOut = Object.keys(exported.values).filter((what) => !valid.has(what));
  const result = { id: "", isNew: !known, leftOut, isStored: true };
  if (isAllDamaged(exported)) return result;
  result.isStored = learners.update(({ list }) => {
    const learner = list.find(({ id }) => id === known?.id) ?? addToList(exported, list);
    learner.aliases = [...new Set([...(learner.aliases ?? []), aliasOf(exported)])];
    result.id = learner.id;
  });
  for (const [what, data] of valid) importValue(result, what, data);
  return result;
}

/**
 * Adds a learner to the list, and returns her. She takes the place of the blank learner that a device begins with.
 * @param {ExportedLearner} exported
 * @param {Learner[]} list
 */
function addToList(exported, list) {
  const name = freeName(exported.name, list);
  const mark = list.some((one) => one.mark === exported.mark) ? newMark() : exported.mark;
  const [first] = list;
  if (list.length === 1 && isBlank(first) && !first.aliases) return Object.assign(first, { name, mark });
  list.push({ id: randomInt().toString(36), name, mark });
  return list[list.length - 1];
}

/**
 * @param {ImportResult} result
 * @param {string} what
 * @param {any} data
 */
function importValue(result, what, data) {
  const name = belongsToDevice(what) ? what : prefixOf(result.id) + what;
  // A newcomer may have taken the blank learner's place. What that one had chosen was not her choice.
  if (isPreference(what) && result.isNew) new StoredValue(name, () => ({})).write(data);
  if (mergeInto(name, data) === "waiting") result.isStored = false;
}
