// A game's own switches for how its pieces look. `<button data-setting="NAME">` turns that setting on and off, and a
// style sheet follows it with `[data-settings~="NAME"]` on <html>, which pages/early.js sets before the first paint.

import { settings } from "../storage/store.js";
import { all, html, onPress } from "./dom.js";

const SWITCH = "button[data-setting]";

function show() {
  const stored = settings.read();
  const on = Object.keys(stored).filter((name) => stored[name] === true);
  html.dataset.settings = on.join(" ");
  for (const button of all(SWITCH))
    button.setAttribute("aria-pressed", String(on.includes(button.dataset.setting ?? "")));
}

onPress(document, SWITCH, (button) => {
  settings.update((data) => {
    data[button.dataset.setting ?? ""] = button.getAttribute("aria-pressed") !== "true";
  });
  show();
});

// Back can bring a page out of the browser's cache as it was, after a setting has changed on another.
addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
