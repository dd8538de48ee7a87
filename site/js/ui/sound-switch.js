// The one switch for sound. A page may show it in more than one place.

import { settings, soundIsOn } from "../storage/store.js";
import { all, onPress } from "./dom.js";

function show() {
  for (const button of all("button.sound")) button.setAttribute("aria-pressed", String(soundIsOn()));
}

onPress(document, "button.sound", () => {
  settings.update((data) => {
    data.sound = data.sound === false;
  });
  show();
});
addEventListener("storage", show);
show();
