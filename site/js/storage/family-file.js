// The file that carries learners between devices. docs/contributing/storage.md gives its format.

import { fingerprint } from "../ui/fingerprint.js";
import { deviceValues } from "./device.js";
import { isRecord } from "./formats.js";
import { giveMarks, MAX_NAME, newMark } from "./learner-list.js";
import { learners, prefixOf } from "./learners.js";
import { names, textsOf } from "./store.js";

const FORMAT = 2; // Format 1 has one learner, and no mark.
const MAX_BYTES = 20 * 1024 * 1024; // More than a browser's full storage comes to, even in Japanese.

/**
 * A learner in a file.
 * @typedef {object} ExportedLearner
 * @property {string} name
 * @property {string} mark The same in every file of one learner's. An id would not do: each device has a "1".
 * @property {Record<string, unknown>} values The stored text of each, by name. The file calls them `shelves`.
 */

/**
 * Returns the text of an export. Values go as they are stored, so that even a damaged one can be rescued.
 * @param {string} [only] A learner's id. Her file has nothing of the device's, where other people are named.
 */
export function familyFile(only) {
  giveMarks();
  const { list } = learners.read();
  // If the list of learners is damaged, their values are still there.
  const ids = new Set([...list.map(({ id }) => id), ...names("learner:").map((name) => name.split(":")[1])]);
  const packed = [...(only ? [only] : ids)].map((id) => {
    const { name = "", mark = newMark() } = list.find((one) => one.id === id) ?? {};
    const start = prefixOf(id);
    const texts = names(start).flatMap(textsOf);
    return { name, mark, shelves: Object.fromEntries(texts.map(([key, text]) => [key.slice(start.length), text])) };
  });
  return JSON.stringify({ asobikata: FORMAT, learners: packed, device: only ? {} : deviceValues() }, null, 1);
}

/**
 * @param {File} file
 * @returns {Promise<{learners: (ExportedLearner | null)[], device: Record<string, unknown>} | string>}
 *   `null` for a learner who is damaged; or the key of a refusal.
 */
export async function readFamilyFile(file) {
  if (file.size > MAX_BYTES) return "family.too-big";
  let content;
  try {
    content = JSON.parse(await file.text());
  } catch {
    return "family.not-progress";
  }
  if (content?.asobikata > FORMAT) return "family.newer";
  if (content?.asobikata === 1 && isRecord(content.shelves)) return { learners: [learnerIn(content)], device: {} };
  const isValid = content?.asobikata === FORMAT && Array.isArray(content.learners) && content.learners.length > 0;
  if (!isValid) return "family.not-progress";
  return { learners: content.learners.map(learnerIn), device: isRecord(content.device) ? content.device : {} };
}

/**
 * @param {any} entry
 * @returns {ExportedLearner | null}
 */
function learnerIn(entry) {
  if (!isRecord(entry?.shelves)) return null;
  return {
    name: typeof entry.name === "string" ? entry.name.trim().slice(0, MAX_NAME) : "",
    mark: typeof entry.mark === "string" ? entry.mark : fingerprint(JSON.stringify(entry.shelves)),
    values: entry.shelves,
  };
}
