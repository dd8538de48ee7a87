// A question in a modal dialog. Its markup is the `question` macro in templates/parts.html.

import { one } from "./dom.js";
import { showDialog, uncovered } from "./layers.js";

/**
 * Resolves to the value of the button that is pressed, or "" if the dialog is dismissed, as Back does.
 * @param {HTMLDialogElement} dialog
 * @param {Node} question
 * @returns {Promise<string>}
 */
export async function answerTo(dialog, question) {
  one("p", dialog).replaceChildren(question);
  dialog.returnValue = "";
  showDialog(dialog);
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  await uncovered(); // What follows from the answer may change the address.
  return dialog.returnValue;
}
