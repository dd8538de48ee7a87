// "Try it from here": free play from a position, in a dialog over the page.

import { one } from "./dom.js";
import { warmUp } from "./engine.js";
import { Sitting } from "./sitting.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#practice"));
const sitting = new Sitting(one(".sitting", dialog), "practice");
dialog.addEventListener("close", () => sitting.stop());

export function prepare() {
  warmUp("play.ready");
}

/** @param {HTMLElement} button It holds the record so far, and the learner's seat. */
export async function practise({ dataset }) {
  sitting.element.hidden = true;
  dialog.showModal();
  const refused = await sitting.open("practise", { record: dataset.practise, seat: Number(dataset.seat) });
  if (!sitting.screen && !refused) return;
  sitting.element.hidden = false;
  if (refused) sitting.box.show("wrong", refused);
  else sitting.board.focus();
}
