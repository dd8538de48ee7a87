// Who is doing a piece of set work. On a shared tablet each pupil is a learner of her own.
//
// A name that is typed over another may be a correction or the next pupil, and two pupils may have one name.
// Wherever a guess could give one child another's marks, she is asked.

import { addLearner, copyProgress, freeName, isSameName, removeLearner, rename } from "../storage/learner-list.js";
import { become, learnerId, learnerName, learners, tellOfChange } from "../storage/learners.js";

/**
 * @typedef {object} SignIn
 * @property {boolean} isAtWork Whether the present learner has taken up the work since its link was opened.
 * @property {(learner: string) => boolean} hasBegun Whether a learner has any mark in the work.
 * @property {(key: string, details: Record<string, string>) => Promise<boolean | null>} ask `null` calls it off.
 */

export const namedLearners = () => learners.read().list.filter(({ name }) => name);

/** Returns the present learner's name, or nothing. */
export const pupilName = () => namedLearners().find(({ id }) => id === learnerId())?.name ?? "";

/** @param {string} name */
export function learnerCalled(name) {
  const called = namedLearners().filter((one) => isSameName(one.name, name));
  return called.find(({ id }) => id === learnerId()) ?? called[0];
}

/**
 * Makes the pupil who typed this name the tab's learner. Returns false, with nothing changed, if she calls it off.
 * @param {string} name
 * @param {SignIn} work
 */
export async function signIn(name, work) {
  const [present, namesake] = [learnerId(), learnerCalled(name)];
  if (work.isAtWork && namesake?.id === present) {
    if (namesake.name !== name) rename(present, name);
    return true;
  }
  const isPresent = await isThePresentLearner(name, work);
  if (isPresent === null) return false;
  const isNamesake = namesake && (!work.hasBegun(namesake.id) || (await work.ask("work.begun-as", { name })));
  if (isNamesake === null) return false;

  if (isPresent && !isNamesake) nameThePresentLearner(name);
  else become(namesake && isNamesake ? namesake.id : addLearner(name));
  if (isPresent && isNamesake && copyProgress(present, learnerId())) removeLearner(present);
  return true;
}

/**
 * Whether what the present learner has done was done by the pupil who now gives another name.
 * @param {string} name
 * @param {SignIn} work
 */
async function isThePresentLearner(name, { isAtWork, hasBegun, ask }) {
  const isBegun = hasBegun(learnerId());
  if (learnerCalled(name) && !(isAtWork && isBegun)) return false;
  if (pupilName()) return isAtWork && ask("work.is-correction", { old: learnerName(), name });
  return isAtWork || !isBegun || ask("work.begun-unnamed", {});
}

/** @param {string} name */
function nameThePresentLearner(name) {
  const [present, old] = [learnerId(), pupilName()];
  if (rename(present, freeName(name, learners.read().list)) || old) return tellOfChange();
  // While storage is full, another tab cannot see that this learner is taken, and could give it to another child.
  rename(present, "");
  become(addLearner(name));
  copyProgress(present, learnerId());
}
