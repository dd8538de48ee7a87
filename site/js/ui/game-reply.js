// A hint or a refusal in a live game. The window has no room to spare, so it lies over the lines above the hand.

import { all, one, onPress } from "./dom.js";
import { ReplyBox } from "./reply.js";

const BADGE_ROOM = 10; // Pixels above the hand, where a hint marks a piece.

export class GameReply extends ReplyBox {
  #board;

  /** @param {HTMLElement} session */
  constructor(session) {
    super(session);
    this.#board = one(".board", session);
    addEventListener("resize", () => this.element.offsetParent && this.#place());
    onPress(session, ".reply, [data-open]", () => this.hide());
    session.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.element.hidden || session.querySelector("dialog[open]")) return;
      event.preventDefault();
      this.hide();
    });
  }

  /** @param {Parameters<ReplyBox["show"]>} what */
  show(...what) {
    super.show(...what);
    this.#place();
  }

  /** Whatever the box needs beyond those lines, the middle of the table gives up, so that no end is covered. */
  #place() {
    this.#board.style.removeProperty("--under-reply");
    const box = this.element.getBoundingClientRect();
    const { bottom } = this.#board.getBoundingClientRect();
    const tops = all(".hand, .flow, .curtain, .outcome", this.#board)
      .map((part) => part.getBoundingClientRect())
      .filter(({ left, right, height }) => height > 0 && left < box.right && right > box.left)
      .map(({ top }) => top);
    const base = Math.min(bottom, ...tops) - BADGE_ROOM;
    const middle = one(".middle", this.#board).getBoundingClientRect();
    const covered = Math.min(Math.max(middle.bottom - (base - box.height), 0), middle.height / 2);
    this.element.style.setProperty("--above", `${bottom - base}px`);
    this.#board.style.setProperty("--under-reply", `${covered}px`);
  }
}
