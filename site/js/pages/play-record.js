// A record that is looked through is not saved. The address holds it, with the move on show, so that it outlasts a
// reload or a change of language.

import { TabValue } from "../storage/tab-value.js";
import { html } from "../ui/dom.js";
import { uncovered } from "../ui/layers.js";

/** @typedef {{text: string}} OpenedRecord */

/** @type {TabValue<OpenedRecord>} */
const held = new TabValue(`opening:${html.dataset.game}`);
const BETWEEN_CHANGES_MS = 400; // Safari refuses a page that changes its address as often as a slider moves.

/** @type {number | null} The move that the address leads to. */
let addressed = null;
/** @type {number | null} */
let onShow = null;
let resting = false;

/** @param {OpenedRecord | null} record It is kept in this tab until Python has started, and has made an address of it. */
export function holdRecord(record) {
  addressed = onShow = null;
  held.write(record);
}

export const recordInWaiting = () => held.read();

/** @param {import("../python/protocol.js").Screen} screen */
export async function keepAddressCurrent({ address, saved }) {
  if (address) {
    history.replaceState(null, "", `#${address}`);
    holdRecord(null);
  }
  onShow = saved.guest ? saved.cursor : null;
  addressed ??= onShow;
  if (!resting) await nameTheMove();
}

async function nameTheMove() {
  if (!(await uncovered()) || resting || onShow === addressed || onShow === null) return;
  if (!location.hash.startsWith("#record=")) return;
  addressed = onShow;
  const [record, ...settings] = location.hash.split("&").filter((field) => !field.startsWith("at="));
  history.replaceState(null, "", [record, `at=${onShow}`, ...settings].join("&"));
  resting = true;
  setTimeout(() => {
    resting = false;
    nameTheMove();
  }, BETWEEN_CHANGES_MS);
}

addEventListener("hashchange", () => {
  addressed = onShow = null;
});
