// What every page has: the switches in its header, and its notice.

import { settings } from "../storage/store.js";
import { all, html, one, onPress } from "../ui/dom.js";

onPress(document, "#notice button", () => {
  one("#notice").hidden = true;
});

for (const button of all("#furigana")) {
  const show = () => button.setAttribute("aria-pressed", String(!html.classList.contains("no-furigana")));
  show();
  button.addEventListener("click", () => {
    const off = html.classList.toggle("no-furigana");
    settings.update((data) => {
      data.furigana = !off;
    });
    show();
  });
}

// The other language opens at the same step, puzzle or game.
onPress(document, "a.language", (pressed) => {
  const link = /** @type {HTMLAnchorElement} */ (pressed);
  link.search = location.search;
  link.hash = location.hash;
  settings.update((data) => {
    data.language = link.hreflang;
  });
});

onPress(document, "[data-print]", () => print());
