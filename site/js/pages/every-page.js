// What every page has: the switches in its header, and its notice.

import { warnOfTheBrowser } from "../storage/persistence.js";
import { settings } from "../storage/store.js";
import { all, one, onPress } from "../ui/dom.js";
import "../ui/faces.js";
import "../ui/keys.js";
import "../ui/reading.js";
import "../ui/setting-switches.js";
import "../ui/sound-switch.js";

// A button answers the finger at once. Phones hold `:active` back, in case the touch is a scroll.
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element) target.closest("button, .button")?.classList.add("pressed");
});
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    for (const button of all(".pressed")) button.classList.remove("pressed");
  });
}

onPress(document, "#notice button", () => {
  one("#notice").hidden = true;
});

// The other language opens at the same step, puzzle or game.
onPress(document, "a.language", (pressed) => {
  const link = /** @type {HTMLAnchorElement} */ (pressed);
  link.search = location.search;
  link.hash = location.hash;
  settings.update((data) => {
    data.language = link.hreflang;
  });
});

warnOfTheBrowser();
onPress(document, "[data-print]", () => print());
