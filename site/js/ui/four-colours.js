// The four-colour pack: a class on <html>, which pages/early.js sets before the first paint.

import { settings } from "../storage/store.js";
import { all, html, onPress } from "./dom.js";

const SWITCH = "button[data-four-colours]";

function showSwitches() {
  for (const button of all(SWITCH)) {
    button.setAttribute("aria-pressed", String(html.classList.contains("four-colours")));
  }
}

onPress(document, SWITCH, () => {
  const on = html.classList.toggle("four-colours");
  settings.update((data) => {
    data.fourColours = on;
  });
  showSwitches();
});

// Back can bring a page out of the browser's cache as it was, after the setting has changed on another.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  html.classList.toggle("four-colours", settings.read().fourColours === true);
  showSwitches();
});

showSwitches();
