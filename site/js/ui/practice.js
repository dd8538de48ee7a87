// "Try it from here": free play from a position, in a dialog over the page.

import { warmUp } from "../python/engine.js";
import { one, onPress } from "./dom.js";
import { showDialog } from "./layers.js";
import { ReplyBox } from "./reply.js";
import { Session } from "./session.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#practice"));
const refusal = new ReplyBox(one(".opening", dialog));
const session = new Session(one(".session", dialog), "practice");
dialog.addEventListener("close", () => dialog.open || session.stop());
onPress(dialog, "[data-leave]", () => dialog.close());
onPress(dialog, "[data-practise]", practise);

export function prepare() {
  warmUp("play.ready");
}

/** @param {HTMLElement} button It holds the record so far, and the learner's seat. */
export async function practise({ dataset }) {
  refusal.hide();
  if (!dialog.open) showDialog(dialog);
  const refused = await session.open("play.practise", { record: dataset.practise ?? "", seat: Number(dataset.seat) });
  if (refused) refusal.show("wrong", refused);
}
