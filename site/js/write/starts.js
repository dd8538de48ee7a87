// The ways to begin a draft. Python writes its first text.

import { askEditor } from "../python/editor.js";
import { draftOf } from "../storage/drafts.js";
import { savedGames } from "../storage/saved-games.js";
import { textOfChosen } from "../ui/chosen-file.js";
import { one, onPress, words } from "../ui/dom.js";
import { uncovered } from "../ui/layers.js";
import { ReplyBox } from "../ui/reply.js";

/** @import { Begun, ChosenFile, Refused, StartLesson } from "../python/protocol.js" */

const MAX_BYTES = 1024 * 1024;
const MOST_FILES = 50;

export const refusal = new ReplyBox(one("#drafts"));
let begun = 0; // Counts them, so that only the latest opens.

/**
 * Keeps the drafts that Python makes, and opens the first, unless she has gone on to something else meanwhile.
 * @param {Promise<Begun | Refused | null>} asked
 */
async function open(asked) {
  const [turn, from] = [++begun, location.hash];
  refusal.hide();
  if (document.documentElement.dataset.engine !== "ready") one("#drafts .loader").scrollIntoView({ block: "nearest" });
  const reply = await asked;
  if (!reply || turn !== begun || from !== location.hash) return;
  if ("refused" in reply) return refusal.show("wrong", reply.refused);
  const [id] = reply.drafts.map(draftOf);
  // An address that begins a draft must not stay in the history, where Back would begin another.
  if (/^#(record|position)=/.test(from)) location.replace(`#draft=${id}`);
  else location.hash = `draft=${id}`;
}

/** @param {import("../python/editor.js").Details<"editor.start">} details */
export const startFrom = (details) => open(askEditor("editor.start", details));

/** @param {File[]} chosen */
async function openFiles(chosen) {
  if (chosen.length > MOST_FILES || chosen.some(({ size }) => size > MAX_BYTES)) {
    return refusal.show("wrong", words("write.files-too-big", { n: MOST_FILES }));
  }
  /** @type {ChosenFile[]} */
  const files = [];
  for (const file of chosen) {
    const text = await textOfChosen(file);
    if (text === null) return refusal.show("wrong", words("write.no-text", { name: file.name }));
    files.push({ name: file.name, text: text.replace(/\r\n?/g, "\n") });
  }
  await uncovered();
  if (files.length) await open(askEditor("editor.open", { files }));
}

onPress(one("#starts"), "[data-source]", (button) => {
  startFrom({
    source: /** @type {StartLesson["source"]} */ (button.dataset.source),
    value: button.getAttribute("value") ?? "",
    with_translations:
      button.dataset.source === "copy" && /** @type {HTMLInputElement} */ (one("#with-translations")).checked,
  });
});
onPress(one("#games"), "[data-saved-game]", ({ dataset }) => {
  const saved = savedGames().find(({ id }) => id === dataset.savedGame)?.saved;
  if (saved && !saved.answering) {
    startFrom({ source: "saved-game", value: saved.record, seat: saved.seats.indexOf("person") });
  }
});
one("#files").addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  openFiles([...(input.files ?? [])]);
  input.value = "";
});
