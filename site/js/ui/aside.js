// The moves of the hand, the tracker, a review or a question: a column beside the table where there is room,
// else a sheet over it.

import morphdom from "../vendor/morphdom.js";
import { all, html, one, onPress, root } from "./dom.js";
import { openLayer } from "./layers.js";

/** @import { Screen } from "../python/protocol.js" */

const WIDE = matchMedia("(min-width: 1100px) and (orientation: landscape)"); // As in live/aside.css.

export class Aside {
  /** @type {(() => void) | null} Closes the sheet, while it is open. */
  #dismiss = null;
  #showsLog = true;
  tracks = false; // The tracker takes the place of the moves.

  /**
   * @param {HTMLElement} session
   * @param {() => void} refresh Asks for the screen again.
   * @param {() => void} focusTable
   */
  constructor(session, refresh, focusTable) {
    this.element = one(".aside", session);
    this.body = one(".aside-body", session);
    this.table = one(".board", session);
    this.refresh = refresh;
    this.focusTable = focusTable;
    onPress(this.element, ".close", () => {
      this.close();
      refresh();
      focusTable();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.covers) return;
      event.preventDefault();
      this.close();
    });
    WIDE.addEventListener("change", () => {
      this.close();
      this.body.replaceChildren(); // It is not kept up while it is hidden, and may be of another hand by its return.
      refresh();
    });
    this.#arrange();
  }

  get covers() {
    return this.#dismiss !== null;
  }

  get wantsLog() {
    return this.#showsLog && !this.element.hidden;
  }

  get showsReview() {
    return !this.#showsLog && !this.element.hidden && Boolean(this.body.querySelector(".graph"));
  }

  /** @param {boolean} tracks */
  openLog(tracks) {
    this.tracks = tracks;
    this.body.replaceChildren();
    this.#open(true);
    this.refresh();
  }

  close() {
    this.#showsLog = true;
    this.#dismiss?.();
    this.#arrange();
  }

  /**
   * @param {Screen} screen
   * @param {boolean} moved
   */
  show({ aside, beside, log }, moved) {
    if (aside) {
      this.body.innerHTML = aside;
      this.#linkUp();
      this.#open(false);
      this.body.scrollTop = 0;
      all("[aria-current]", this.body)[0]?.scrollIntoView({ block: "center" });
      return;
    }
    if (beside && (this.showsReview || WIDE.matches)) {
      morphdom(this.body, `<div>${beside}</div>`, { childrenOnly: true });
      this.#linkUp();
      this.#showsLog = false;
      this.#arrange();
      return;
    }
    if (moved && !this.#showsLog) {
      this.close();
      if (this.wantsLog) this.refresh();
    }
    if (!log || !this.#showsLog) return;
    const arriving = !this.body.querySelector(".log");
    morphdom(this.body, `<div>${log}</div>`, { childrenOnly: true });
    const [current] = all("[aria-current]", this.body);
    if (current) current.scrollIntoView({ block: "nearest" });
    else if (!this.tracks && (moved || arriving)) this.body.scrollTop = this.body.scrollHeight;
  }

  /** Python names lessons and themes, and the page knows which of them this course has. */
  #linkUp() {
    const places = (this.element.dataset.places ?? "").split(" ");
    for (const link of all("[data-lesson], [data-theme]", this.body)) {
      const { lesson, theme } = link.dataset;
      link.hidden = !places.includes(lesson ?? `#${theme}`);
      link.setAttribute(
        "href",
        `${root}${html.lang}/${html.dataset.game}/${lesson ? `learn/${lesson}/` : `puzzles/#${theme}`}`,
      );
      link.setAttribute("target", "_blank"); // Free play is not saved.
    }
  }

  /** @param {boolean} showsLog */
  #open(showsLog) {
    this.#showsLog = showsLog;
    if (!WIDE.matches) this.#dismiss ??= openLayer(() => this.#closed());
    this.#arrange();
    this.body.focus();
  }

  #closed() {
    this.#dismiss = null;
    this.#showsLog = true;
    this.body.replaceChildren(); // The next to open it may be someone else.
    this.#arrange();
    this.focusTable();
  }

  #arrange() {
    this.element.hidden = !WIDE.matches && !this.covers;
    this.table.inert = this.covers;
    one(".close", this.element).hidden = WIDE.matches && this.#showsLog;
  }
}
