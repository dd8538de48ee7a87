// A live game in a dialog over the page: free play from a position, or a lesson's coached game.

import { warmUp } from "../python/engine.js";
import { all, one, onPress } from "./dom.js";
import { showDialog } from "./layers.js";
import { ReplyBox } from "./reply.js";
import { Session } from "./session.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#practice"));
const refusal = new ReplyBox(one(".opening", dialog));
const session = new Session(one(".session", dialog), "practice", ({ over, saved }) => {
  if (playedOut || !over || !saved.origin?.plan.game) return;
  playedOut = true;
  opener?.dispatchEvent(new Event("played-out", { bubbles: true }));
});
/** @type {HTMLElement | null} The button on the page that opened the dialog. */
let opener = null;
let playedOut = false;

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  session.stop();
  if (playedOut) opener?.dispatchEvent(new Event("left-played-out", { bubbles: true }));
  playedOut = false;
});
onPress(dialog, "[data-leave]", () => dialog.close());
onPress(dialog, "[data-practise]", practise);

export function prepare() {
  warmUp("play.ready");
}

/** @param {HTMLElement} button It holds the record so far, the learner's seat, and any plan or settings. */
export async function practise(button) {
  const { practise: record = "", seat, plan, asDealt, settings } = button.dataset;
  const details = {
    record,
    seat: Number(seat),
    plan: plan ? JSON.parse(plan) : undefined,
    as_dealt: asDealt === "",
    settings,
  };
  refusal.hide();
  if (!dialog.open) {
    opener = button;
    const coached = String(Boolean(details.plan?.game));
    for (const part of all("[data-coached]", dialog)) part.hidden = part.dataset.coached !== coached;
    const coach = button.closest(".task-view")?.querySelector(".challenge .speaker .face");
    if (coach) one(".opening .face", dialog).replaceWith(coach.cloneNode(true));
    showDialog(dialog);
  }
  const refused = await session.open("play.practise", details);
  if (refused) refusal.show("wrong", refused);
}
