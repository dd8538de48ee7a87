// "Try it from here": free play from a position, in a dialog over the page.

import { warmUp } from "../python/engine.js";
import { one } from "./dom.js";
import { Session } from "./session.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#practice"));
const session = new Session(one(".session", dialog), "practice");
dialog.addEventListener("close", () => session.stop());

export function prepare() {
  warmUp("play.ready");
}

/** @param {HTMLElement} button It holds the record so far, and the learner's seat. */
export async function practise({ dataset }) {
  session.element.hidden = true;
  dialog.showModal();
  const refused = await session.open("play.practise", { record: dataset.practise ?? "", seat: Number(dataset.seat) });
  const closedMeanwhile = !session.screen && !refused;
  if (closedMeanwhile) return;
  session.element.hidden = false;
  if (refused) session.box.show("wrong", refused);
  else session.board.focus();
}
