// A question in a modal dialog. Its markup is the `question` macro in templates/parts.html.

import { one } from "./dom.js";

/**
 * Resolves to the value of the button that is pressed, or "" if the dialog is dismissed.
 * @param {HTMLDialogElement} dialog
 * @param {Node} question
 * @returns {Promise<string>}
 */
export function answerTo(dialog, question) {
  one("p", dialog).replaceChildren(question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
