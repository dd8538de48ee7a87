// The box under a table in which the site answers the learner.

import { announce, one, plain } from "./dom.js";
import { markWords } from "./spans.js";
import { respell } from "./spelling.js";

export class ReplyBox {
  /** @param {HTMLElement} within */
  constructor(within) {
    this.element = one(".reply", within);
    this.says = one(".says", this.element);
  }

  /**
   * @param {"right" | "wrong" | "hint"} tone
   * @param {string | Node} message Markup from the engine, or a node.
   */
  show(tone, message) {
    if (typeof message === "string") this.says.innerHTML = message;
    else this.says.replaceChildren(message);
    markWords(respell(this.says));
    this.element.dataset.tone = tone;
    this.element.hidden = false;
    announce(plain(this.says));
    this.element.scrollIntoView({ block: "nearest" });
  }

  hide() {
    this.element.hidden = true;
  }
}
