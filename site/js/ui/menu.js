// A game's one menu, for the commands that are seldom needed. The game waits while it is open.

import { all, one, onPress, readable, words } from "./dom.js";
import { showDialog } from "./layers.js";

/** @import { Screen } from "../python/protocol.js" */

export class Menu {
  close = () => {};

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.element = /** @type {HTMLDialogElement} */ (one(".menu", session.element));
    onPress(session.element, ".open-menu", () => {
      // Until Python has answered, what these would hand out is from the last time that the menu was open.
      for (const button of all("[data-shares]", this.element)) button.setAttribute("aria-disabled", "true");
      for (const part of all(".sharing", this.element)) part.hidden = true;
      this.close = showDialog(this.element);
      session.send("play.show");
    });
    onPress(this.element, ".close", () => this.close());
    this.element.addEventListener("click", ({ target }) => target === this.element && this.close());
    onPress(this.element, "[data-log], [data-tracker]", (pressed) => {
      this.close();
      session.aside.openLog("tracker" in pressed.dataset);
    });
    onPress(this.element, "[data-open-hands]", (pressed) => {
      const opening = pressed.getAttribute("aria-pressed") !== "true";
      if (opening && !confirm(readable(words("menu.open-hands-sure")))) return;
      this.close();
      session.send("play.open-hands", String(opening));
    });
  }

  /** @param {Screen} screen */
  show({ menu, saved }) {
    if (!menu) return;
    const pace = saved.pace === "race" && !menu.may_race ? "calm" : saved.pace;
    for (const button of all("[data-op=pace]", this.element)) {
      button.setAttribute("aria-pressed", String(button.dataset.arg === pace));
      button.setAttribute("aria-disabled", String(button.dataset.arg === "race" && !menu.may_race));
    }
    one("[data-open-hands]", this.element).setAttribute("aria-pressed", String(menu.hands_open));
    for (const button of all("[data-shares]", this.element)) button.removeAttribute("aria-disabled");
  }
}
