// The links of set work, and of a pupil's result. docs/notation.md gives their formats.

import { isText, isWork } from "../storage/formats.js";
import { html, root } from "../ui/dom.js";
import { seal, unseal } from "../ui/sealed.js";
import { isTooLong } from "./written.js";

export const [NOT_YET, BEGUN, HELPED, DONE] = [0, 1, 2, 3];
export const MARKS = [
  { sign: "–", key: "work.mark-0" },
  { sign: "△", key: "work.mark-1" },
  { sign: "○", key: "work.mark-2" },
  { sign: "◎", key: "work.mark-3" },
];

/**
 * @typedef {{title: string, items: string[]}} Work An item is `l:SLUG` of a lesson, `p:ID` of a puzzle, `o:TEXT` of a
 *   puzzle of her own, or `w:JSON` of a lesson that she has written.
 * @typedef {Work & {others?: Work[]}} WorkDraft The list that a teacher is making, and any that an import has brought.
 */
/**
 * @typedef {object} Result
 * @property {string} work The work's id.
 * @property {string} title
 * @property {string} name
 * @property {string} [pupil] Tells two pupils with one name apart. Older cards have none.
 * @property {string} marks
 * @property {number} time
 */

/** @param {any} data */
const isResult = ({ work, title, name, pupil = "", marks, time }) =>
  [work, title, name, pupil, marks].every((text) => isText(text, 80)) &&
  /^[0-3]{1,40}$/.test(marks) &&
  time > 0 &&
  time < 1e11;

const page = () => new URL(`${html.lang}/${html.dataset.game}/work/`, root);

/** @param {Work} work */
const codeOf = ({ title, items }) => seal({ title, items }, { compressed: true });

/** @param {Work} work */
export const workAddress = (work) => new URL(`#work=${codeOf(work)}`, page());

/** Returns whether a link with all that would be within the limits. @param {Work} work */
export const fitsInALink = (work) => "data" in readWork(codeOf(work));

/** @param {Result} result */
export const resultAddress = (result) => new URL(`#result=${seal(result)}`, page());

/**
 * @param {string} code
 * @returns {{data: Work} | {trouble: string}}
 */
export function readWork(code) {
  const read = unseal(code, (data) => isWork(data) && data.items.length > 0);
  return "data" in read && read.data.items.some(isTooLong) ? { trouble: "position.too-long" } : read;
}

/**
 * @param {string} code
 * @returns {{data: Result} | {trouble: string}}
 */
export const readResult = (code) => unseal(code, isResult);

/** @param {string} code The same work has the same id, in either language. */
export const idOf = (code) => code.split(".")[1];

/**
 * @param {string} marks
 * @param {number} least
 */
export const countOf = (marks, least) => [...marks].filter((mark) => Number(mark) >= least).length;
