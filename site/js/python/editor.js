// Requests to the editor's Python, which each need to be told of this site's course.

import { fetchData } from "../ui/data-file.js";
import { one } from "../ui/dom.js";
import { ask, askUnlessOvertaken } from "./engine.js";

/** @import { Facts, Ops, Refused } from "./protocol.js" */
/** @typedef {Extract<keyof Ops, `editor.${string}`>} EditorOp */
/**
 * @template {EditorOp} Op
 * @typedef {Omit<import("./engine.js").Details<Op>, "facts">} Details
 */

/** @returns {Promise<Facts | null>} Null, with a notice, if the network fails. */
export const siteFacts = () => fetchData(`${one("[data-editor]").dataset.editor}facts.json`);

/**
 * @template {EditorOp} Op
 * @param {Op} op
 * @param {Details<Op>} details
 * @returns {Promise<Ops[Op]["reply"] | Refused | null>}
 */
export async function askEditor(op, details) {
  const facts = await siteFacts();
  return facts && ask(op, /** @type {any} */ ({ ...details, facts }));
}

/**
 * A check gives way to any later request.
 * @param {Details<"editor.check">} details
 */
export async function checkUnlessOvertaken(details) {
  const facts = await siteFacts();
  return facts && askUnlessOvertaken("editor.check", { ...details, facts });
}
