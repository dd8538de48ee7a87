// Reads a file that has been chosen, and asks about its letters where it leaves doubt.

import { all, one, words } from "./dom.js";
import { answerTo } from "./question.js";
import { textOf } from "./text-file.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#which-letters"));
const neither = all("button", dialog);

/** @param {string[]} samples */
async function choose(samples) {
  const buttons = samples.map((textContent, at) =>
    Object.assign(document.createElement("button"), { value: String(at), textContent }),
  );
  one("form", dialog).replaceChildren(...buttons, ...neither);
  return Number((await answerTo(dialog, words("lobby.which-letters"))) || -1);
}

/** @param {File} file */
export const textOfChosen = (file) => textOf(file, choose);
