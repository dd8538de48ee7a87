// The shape of the middle of the table, which Python needs in order to bend a long layout.

const STEP = 0.1;
const SLACK = 1.2; // A smaller change is not worth moving pieces that already lie on the table.

/** @param {number} ratio */
const rounded = (ratio) => Number((Math.round(Math.min(Math.max(ratio, 0.3), 8) / STEP) * STEP).toFixed(1));

export class MiddleShape {
  /** Width over height. Until there is a table to measure, it is the window less what usually lies round the middle. */
  ratio = rounded((innerWidth - (innerWidth > innerHeight ? 250 : 0)) / Math.max(innerHeight * 0.45, 1));

  /**
   * @param {HTMLElement} board
   * @param {() => void} redraw
   */
  constructor(board, redraw) {
    this.board = board;
    new ResizeObserver(() => this.measure() && redraw()).observe(board);
  }

  /** Returns whether the ratio has changed. */
  measure() {
    const middle = this.board.querySelector(".middle");
    if (!middle?.clientWidth || !middle.clientHeight) return false;
    const now = rounded(middle.clientWidth / middle.clientHeight);
    if (Math.max(now / this.ratio, this.ratio / now) < SLACK) return false;
    this.ratio = now;
    return true;
  }
}
