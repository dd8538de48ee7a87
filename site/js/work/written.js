// A lesson from the editor, as an item of set work: `w:`, and then its title and text in each language, as JSON.

import { isRecord, isText } from "../storage/formats.js";
import { html } from "../ui/dom.js";
import { fingerprint } from "../ui/fingerprint.js";

/** @typedef {Record<string, import("../python/protocol.js").GivenText>} WrittenLesson */

export const MOST_CHARACTERS = 40_000; // With its translation.

/** @param {WrittenLesson} lesson */
export const itemOf = (lesson) => `w:${JSON.stringify(lesson)}`;

/**
 * Returns nothing for an item of another kind, or of the wrong shape.
 * @param {string} item
 * @returns {WrittenLesson | undefined}
 */
export function writtenLessonIn(item) {
  try {
    const lesson = item.startsWith("w:") && JSON.parse(item.slice(2));
    const texts = isRecord(lesson) ? Object.entries(lesson) : [];
    const isValid =
      texts.length &&
      texts.every(
        ([code, { title, text }]) => /^[a-z]{2,3}$/.test(code) && isText(title, 160) && isText(text, Infinity),
      );
    return isValid ? lesson : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} item */
export function isTooLong(item) {
  const texts = Object.values(writtenLessonIn(item) ?? {});
  return texts.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS;
}

/**
 * Returns what a pupil's progress in a lesson is saved under. Another text is another lesson.
 * @param {string} item Of either kind of lesson.
 */
export function lessonIdOf(item) {
  return item.startsWith("w:") ? `written/${fingerprint(item)}` : `${html.dataset.game}/${item.slice(2)}`;
}
