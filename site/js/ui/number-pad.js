// The pad on which a number is tapped in. learn/task_view.py draws it; its box can also be typed in.

import { all, announce, onPress, plain, words } from "./dom.js";

const FITS = 3; // Digits, at the box's usual size.

export class NumberPad {
  /** @param {HTMLElement} board It may hold a pad now or later. */
  constructor(board) {
    this.board = board;
    onPress(board, "[data-digit]", ({ dataset }, event) => this.#change((digits) => digits + dataset.digit, event));
    onPress(board, "[data-rub-out]", (_, event) => this.#change((digits) => digits.slice(0, -1), event, false));
    board.addEventListener("input", () => this.#show());
  }

  get #box() {
    return /** @type {HTMLInputElement | null} */ (this.board.querySelector(".number-pad input"));
  }

  /** The next digit begins a new answer. */
  markTried() {
    const box = this.#box;
    box?.classList.add("tried");
    if (box && box === document.activeElement) box.select();
  }

  clear() {
    if (this.#box) this.#box.value = "";
    this.#show();
  }

  /**
   * @param {(digits: string) => string} edit
   * @param {MouseEvent} event
   */
  #change(edit, event, afresh = true) {
    const box = this.#box;
    if (!box) return;
    const digits = edit(afresh && box.matches(".tried") ? "" : box.value);
    box.value = digits.replace(/^0+(?=\d)/, "").slice(0, box.maxLength);
    this.#show();
    announce(box.value || plain(words("task.rubbed-out")));
    // After a click, Enter checks the answer rather than pressing that digit again.
    if (event instanceof PointerEvent && event.pointerType === "mouse" && event.detail) box.focus();
  }

  #show() {
    this.#box?.classList.remove("tried");
    this.#box?.classList.toggle("long", this.#box.value.length > FITS);
  }
}

// A digit that is typed goes into the box on show, wherever the focus is.
addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (altKey || ctrlKey || metaKey || !/^(\d|Backspace)$/.test(key.normalize("NFKC"))) return;
  if (target instanceof Element && target.closest("input, textarea, select, dialog")) return;
  const box = /** @type {HTMLInputElement[]} */ (all(".number-pad input")).find((each) => each.offsetParent);
  box?.focus();
  box?.setSelectionRange(box.matches(".tried") ? 0 : box.value.length, box.value.length);
});
