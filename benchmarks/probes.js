// What browser.py measures inside the play page. It runs before the page's own scripts.

const realTimeout = setTimeout;
// The computers' pauses are for people to follow the game. Without them, each motion is cut short by the next.
window.setTimeout = (act, ms) => realTimeout(act, String(act).includes("this.held()") ? 0 : ms);

/** @param {() => boolean} holds Resolves as soon as a change to the page makes this true. */
function until(holds) {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => holds() && resolve(watcher.disconnect()));
    if (holds()) resolve(undefined);
    else watcher.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
  });
}

function afterNextFrame() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((painted) => (port1.onmessage = painted));
}

const probes = {
  ready: until(() => document.documentElement?.dataset.engine === "ready").then(() => performance.now()),
  ticks: [],
  longTasks: [],
  hands: 1,

  record: () =>
    JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes(":game:"))]).data.saved.record,

  /**
   * Where to tap that button, if it is on show. `timed` then resolves to that tap's times.
   * @param {string} selector
   */
  aim(selector) {
    const board = document.querySelector("#game .board");
    const button = [...board.querySelectorAll(`button${selector}`)].find((found) => found.offsetParent);
    if (!button || getComputedStyle(button).pointerEvents === "none") return null;
    const isMove = button.matches("[data-move], [data-send], [data-op]");
    const chosen = () => `${button.getAttribute("aria-pressed")} ${button.closest("[hidden]") !== null}`;
    const shown = () => (isMove ? board.querySelector(".summary").textContent : chosen());
    const lifted = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true, capture: true }));
    const touched = new Promise((resolve) => addEventListener("pointerdown", resolve, { once: true }));
    const pressed = touched.then(async ({ timeStamp }) => {
      if (!button.matches(".pressed")) throw new Error(`${selector} does not look pressed.`);
      await afterNextFrame();
      return performance.now() - timeStamp;
    });
    const before = shown();
    this.timed = until(() => shown() !== before).then(async () => {
      const { timeStamp } = await lifted;
      const updated = performance.now() - timeStamp;
      await afterNextFrame();
      return { isMove, updated, painted: performance.now() - timeStamp, pressed: await pressed };
    });
    const { left, top, width } = button.getBoundingClientRect();
    return [left + width / 2, top + 20]; // In a big hand, the lower part of a card is covered.
  },

  /** Starts the first game on offer. Gives the times until something shows, and the game. */
  async firstGame() {
    document.querySelector("[data-rival]").click();
    await afterNextFrame();
    const waiting = performance.now();
    await until(() => document.querySelector("#game .board button"));
    return [waiting, performance.now()];
  },

  /** Asks for a review, and gives the times until its graph, its first moment if it has one, and its end. */
  async review() {
    const [times, started] = [{ moment: 0 }, performance.now()];
    const note = async (name, selector) => {
      await until(() => document.querySelector(selector));
      times[name] = performance.now() - started;
    };
    note("graph", ".graph");
    note("moment", ".finding");
    document.querySelector("[data-op=review]").click();
    await note("whole", ".summing-up");
    return times;
  },

  forgetTasks() {
    this.longTasks = [];
  },

  /** @param {number} hands Lets the computers play until so many have ended. */
  async watch(hands) {
    const next = () => document.querySelector("[data-op=next-hand]:not([aria-disabled])");
    this.forgetTasks();
    for (await until(next); this.hands < hands; this.hands++) {
      next().click();
      await until(() => !next());
      await until(next);
    }
  },
};
window.probes = probes;

new PerformanceObserver((list) => {
  probes.longTasks.push(...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });

window.Worker = class extends Worker {
  postMessage(message) {
    if (message.request?.includes('"play.tick"')) {
      const started = performance.now();
      const timed = ({ data }) => {
        if (!data.reply) return;
        probes.ticks.push(performance.now() - started);
        this.removeEventListener("message", timed);
      };
      this.addEventListener("message", timed);
    }
    super.postMessage(message);
  }
};
