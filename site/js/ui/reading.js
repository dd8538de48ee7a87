// How Japanese is written for the present learner: all in kana, with readings, or in kanji alone.
// pages/early.js has made the same choice before the first paint.

import { onLearnerChange } from "../storage/learners.js";
import { chooseReading, chosenReading, followLinksReading, READINGS } from "../storage/reading.js";
import { all, html, one, onPress } from "./dom.js";
import { respell } from "./spelling.js";

const BUTTON = "button[data-reading]";

// Catches all that scripts put on the page later.
const watcher = new MutationObserver(respellPage);

function respellPage() {
  respell(html);
  watcher.takeRecords();
}

function show() {
  const before = html.dataset.reading;
  html.dataset.reading = chosenReading() ?? "ruby";
  for (const button of all(BUTTON)) {
    button.setAttribute("aria-pressed", String(button.dataset.reading === html.dataset.reading));
  }
  respellPage();
  html.classList.remove("respelling");
  if (before === html.dataset.reading) return;
  one("#announcer").replaceChildren();
  dispatchEvent(new Event("respelt"));
}

/** A link's choice leaves the address, so that Back cannot undo a later one. */
function followLink() {
  const address = new URL(location.href);
  const reading = address.searchParams.get("reading") ?? "";
  if (!READINGS.includes(reading)) return;
  followLinksReading(reading);
  address.searchParams.delete("reading");
  history.replaceState(history.state, "", address);
}

onPress(document, BUTTON, ({ dataset }) => {
  chooseReading(dataset.reading ?? "");
  show();
});

// The header's list closes as a menu does.
const list = /** @type {HTMLDetailsElement | null} */ (document.querySelector("#reading"));
addEventListener("click", ({ target }) => {
  const pressed = /** @type {Element} */ (target);
  if (!list?.open || pressed.closest("#reading > summary")) return;
  list.open = false;
  if (list.contains(pressed)) list.querySelector("summary")?.focus();
});
list?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  list.open = false;
  list.querySelector("summary")?.focus();
});

followLink();
show();
watcher.observe(document.body, { childList: true, subtree: true });
onLearnerChange(show);
addEventListener("storage", show);
addEventListener("pageshow", show);
