// Export and import in the family's panel. It is loaded when one of them is asked for.

import { recognise, soundShelves, takeIn } from "../storage/arrivals.js";
import { addToDevice, deviceShelves } from "../storage/device.js";
import { familyFile, readFamilyFile } from "../storage/family-file.js";
import { isProgress, unwrap } from "../storage/formats.js";
import { become, learnerId, learners, shelvesOf, tellOfChange } from "../storage/learners.js";
import { raw } from "../storage/store.js";
import { download, notify, one, readable, words } from "../ui/dom.js";
import { answerTo } from "../ui/question.js";

/** @import { Arrival } from "../storage/arrivals.js" */
/** @import { Visitor } from "../storage/family-file.js" */

/** @type {Record<string, string>} What each kind of shelf is called, by the first word of its name. */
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
export function takeOut(everyone) {
  download("asobikata-progress.json", familyFile(everyone ? undefined : learnerId()));
  const ids = everyone ? learners.read().list.map(({ id }) => id) : [learnerId()];
  const said = words("family.exported", { names: ids.map(nameOf).join(", ") });
  if (everyone && Object.keys(deviceShelves()).length) said.append(" ", words("family.exported-device"));
  notify(said);
}

/** @param {File} file */
export async function bringIn(file) {
  const content = await readFamilyFile(file);
  if (typeof content === "string") return notify(words(content));
  const entries = content.visitors;
  const known = await recognise(
    entries.filter((entry) => entry !== null),
    (visitor, { id }) => askIfOneChild(visitor, entries.indexOf(visitor), id),
  );
  if (!known) return notify(words("family.cancelled"));
  const arrivals = entries.map((visitor) => visitor && takeIn(visitor, known.get(visitor)));
  if (arrivals.length === 1 && arrivals[0]?.id) become(arrivals[0].id);
  else tellOfChange();

  const report = Object.assign(document.createElement("span"), { className: "report" });
  for (const [at, arrival] of arrivals.entries()) {
    const name = arrival?.id ? nameOf(arrival.id) : called(entries[at]?.name ?? "", at);
    for (const line of linesOn(arrival, name)) report.append(line, " ");
  }
  let isWaiting = arrivals.some((arrival) => arrival && !arrival.isStored);
  for (const [what, text] of Object.entries(content.device)) {
    const outcome = addToDevice(what, text);
    if (outcome === "waiting") isWaiting = true;
    else if (outcome !== "stored") report.append(words("family.device-left-out", { what: what.slice(0, 40) }), " ");
  }
  if (isWaiting) report.append(words("family.imported-for-now"));
  notify(report);
}

/**
 * Only a learner who has come whole is called imported.
 * @param {Arrival | null} arrival
 * @param {string} name
 */
function linesOn(arrival, name) {
  const troubles = (arrival?.leftOut ?? []).map(({ what, why }) => {
    const kind = Object.entries(CALLED).find(([start]) => what.startsWith(start))?.[1] ?? "family.setting";
    return words(why, { name, kind: readable(words(kind)), what: what.slice(0, 40) });
  });
  if (!arrival?.id) return [words("family.unreadable", { name }), ...troubles];
  if (troubles.length || !arrival.isStored) return [words("family.in-part", { name }), ...troubles];
  return [words(arrival.isNew ? "family.imported" : "family.merged", { name })];
}

/** @param {Record<string, {finished?: boolean}>} [lessons] */
const finishedIn = (lessons = {}) => Object.values(lessons).filter(({ finished }) => finished).length;

/**
 * @param {Visitor} visitor
 * @param {number} at In the file.
 * @param {string} id
 * @returns {Promise<boolean | null>}
 */
async function askIfOneChild(visitor, at, id) {
  const question = words("family.same-child", {
    visitor: called(visitor.name, at),
    brought: finishedIn(soundShelves(visitor).get("lessons")),
    name: nameOf(id),
    here: finishedIn(unwrap(raw(`${shelvesOf(id)}lessons`), isProgress)),
  });
  const answer = await answerTo(one("#same-child"), question);
  return answer ? answer === "same" : null;
}
