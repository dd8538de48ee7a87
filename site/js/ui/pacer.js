// The computers' own clock. It starts when they get something new to react to, and no other tap puts it back.

const HELD_MS = 200; // The soonest to look again whether they may go on.

export class Pacer {
  #timer = 0;
  #beat = "";
  #due = 0;

  /**
   * @param {() => void} act Asks them for a move.
   * @param {() => boolean} held Whether they must wait.
   */
  constructor(act, held) {
    this.act = act;
    this.held = held;
  }

  /**
   * @param {number | null} delay Milliseconds from the start of this beat, or null if they have nothing to do.
   * @param {string} beat
   */
  follow(delay, beat) {
    if (delay === null) return this.stop();
    if (beat !== this.#beat) this.#due = performance.now() + delay;
    this.#beat = beat;
    this.#wait(this.#due - performance.now(), Math.max(delay, HELD_MS));
  }

  /** @param {number} delay Milliseconds from now before which they are not to move. */
  waitAtLeast(delay) {
    if (!this.#beat || performance.now() + delay <= this.#due) return;
    this.#due = performance.now() + delay;
    this.#wait(delay, HELD_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#beat = "";
  }

  /**
   * @param {number} first
   * @param {number} again
   */
  #wait(first, again) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.held() ? this.#wait(again, again) : this.act()), first);
  }
}
