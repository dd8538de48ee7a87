// The editor. With no address it lists her drafts, and `#draft=ID` is one of them. `#record=LINK&seat=N` and
// `#position=LINK&question=NAME` begin one from a game or a position.

import { warmUp } from "../python/engine.js";
import { DraftSlot } from "../storage/drafts.js";
import { html, one, words } from "../ui/dom.js";
import { dropLeftEntries } from "../ui/layers.js";
import { loadShapes } from "../ui/shapes.js";
import { listDrafts } from "../write/draft-list.js";
import { closeDraft, openDraft } from "../write/editing.js";
import "../write/giving.js";
import { showPublishing } from "../write/publishing.js";
import { refusal, startFrom } from "../write/starts.js";
import "../write/tools.js";

const up = one(".top .up");
const [toCourse, toList] = [
  { href: up.getAttribute("href") ?? "", label: up.getAttribute("aria-label") ?? "" },
  { href: "#", label: one("#saved h2").textContent ?? "" },
];

/** @param {boolean} isEditing */
function show(isEditing) {
  html.classList.toggle("is-editing", isEditing);
  one("#editing").hidden = !isEditing;
  one("#drafts").hidden = isEditing;
  const { href, label } = isEditing ? toList : toCourse;
  up.setAttribute("href", href);
  up.setAttribute("aria-label", label);
  if (isEditing) return;
  closeDraft();
  listDrafts();
}

function follow() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [id, record, position] = ["draft", "record", "position"].map((name) => address.get(name));
  const slot = new DraftSlot(id ?? "");
  refusal.hide();
  show(Boolean(slot.texts));
  if (slot.texts) openDraft(slot);
  else if (id !== null) refusal.show("hint", words("write.not-here"));
  else if (record) startFrom({ source: "link", value: record, seat: Number(address.get("seat") ?? -1) });
  else if (position) startFrom({ source: "position", value: position, question: address.get("question") ?? "" });
  else if (address.has("publish")) showPublishing();
}

one("#unloaded").remove();
addEventListener("hashchange", follow);
dropLeftEntries();
loadShapes();
follow();
warmUp("play.ready");
