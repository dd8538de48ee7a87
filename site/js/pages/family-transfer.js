// Export and import in the family's panel. It is loaded when one of them is asked for.

import { addToDevice, deviceValues } from "../storage/device.js";
import { familyFile, readFamilyFile } from "../storage/family-file.js";
import { isProgress, unwrap } from "../storage/formats.js";
import { importLearner, matchLearners, validValues } from "../storage/import.js";
import { become, learnerId, learners, prefixOf, tellOfChange } from "../storage/learners.js";
import { raw } from "../storage/store.js";
import { download, notify, one, readable, words } from "../ui/dom.js";
import { answerTo } from "../ui/question.js";

/** @import { ImportResult } from "../storage/import.js" */
/** @import { ExportedLearner } from "../storage/family-file.js" */

/** @type {Record<string, string>} What each kind of stored value is called, by the first word of its name. */
const CALLED = {
  lessons: "family.lessons",
  puzzles: "family.puzzles",
  game: "family.game",
  work: "work.title",
  table: "family.sheet",
};

/**
 * @param {string} name
 * @param {number} at
 */
const called = (name, at) => name || readable(words("family.unnamed", { n: at + 1 }));

/** @param {string} id */
function nameOf(id) {
  const { list } = learners.read();
  const at = list.findIndex((learner) => learner.id === id);
  return called(list[at]?.name ?? "", at);
}

/** @param {boolean} everyone */
export function exportProgress(everyone) {
  download("asobikata-progress.json", familyFile(everyone ? undefined : learnerId()));
  const ids = everyone ? learners.read().list.map(({ id }) => id) : [learnerId()];
  const said = words("family.exported", { names: ids.map(nameOf).join(", ") });
  if (everyone && Object.keys(deviceValues()).length) said.append(" ", words("family.exported-device"));
  notify(said);
}

/** @param {File} file */
export async function importProgress(file) {
  const content = await readFamilyFile(file);
  if (typeof content === "string") return notify(words(content));
  const entries = content.learners;
  const known = await matchLearners(
    entries.filter((entry) => entry !== null),
    (exported, { id }) => askIfOneChild(exported, entries.indexOf(exported), id),
  );
  if (!known) return notify(words("family.cancelled"));
  const results = entries.map((exported) => exported && importLearner(exported, known.get(exported)));
  if (results.length === 1 && results[0]?.id) become(results[0].id);
  else tellOfChange();

  const report = Object.assign(document.createElement("span"), { className: "report" });
  for (const [at, result] of results.entries()) {
    const name = result?.id ? nameOf(result.id) : called(entries[at]?.name ?? "", at);
    for (const line of linesOn(result, name)) report.append(line, " ");
  }
  let isWaiting = results.some((result) => result && !result.isStored);
  for (const [what, text] of Object.entries(content.device)) {
    const outcome = addToDevice(what, text);
    if (outcome === "waiting") isWaiting = true;
    else if (outcome !== "stored") report.append(words("family.device-left-out", { what: what.slice(0, 40) }), " ");
  }
  if (isWaiting) report.append(words("family.imported-for-now"));
  notify(report);
}

/**
 * Returns the report's lines about one learner. Only one who has come whole is called imported.
 * @param {ImportResult | null} result
 * @param {string} name
 */
function linesOn(result, name) {
  const troubles = (result?.leftOut ?? []).map((what) => {
    const kind = Object.entries(CALLED).find(([start]) => what.startsWith(start))?.[1] ?? "family.setting";
    return words("family.damaged", { name, kind: readable(words(kind)), what: what.slice(0, 40) });
  });
  if (!result?.id) return [words("family.unreadable", { name }), ...troubles];
  if (troubles.length || !result.isStored) return [words("family.in-part", { name }), ...troubles];
  return [words(result.isNew ? "family.imported" : "family.merged", { name })];
}

/** @param {Record<string, {finished?: boolean}>} [lessons] */
const finishedIn = (lessons = {}) => Object.values(lessons).filter(({ finished }) => finished).length;

/**
 * @param {ExportedLearner} exported
 * @param {number} at In the file.
 * @param {string} id
 * @returns {Promise<boolean | null>}
 */
async function askIfOneChild(exported, at, id) {
  const question = words("family.same-child", {
    visitor: called(exported.name, at),
    brought: finishedIn(validValues(exported).get("lessons")),
    name: nameOf(id),
    here: finishedIn(unwrap(raw(`${prefixOf(id)}lessons`), isProgress)),
  });
  const answer = await answerTo(one("#same-child"), question);
  return answer ? answer === "same" : null;
}
