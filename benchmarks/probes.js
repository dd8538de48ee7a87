// What browser.py measures inside the play page. It runs before the page's own scripts.

const realTimeout = setTimeout;
// The computers' pauses are for people to follow the game.
window.setTimeout = (act, ms) => realTimeout(act, ms === 120 ? 0 : ms);

/** @param {() => boolean} holds Resolves as soon as a change to the page makes this true. */
function until(holds) {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => holds() && resolve(watcher.disconnect()));
    if (holds()) resolve(undefined);
    else watcher.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
  });
}

const probes = {
  ready: until(() => document.documentElement?.dataset.engine === "ready").then(() => performance.now()),
  ticks: [],
  longestTask: 0,
  hands: 1,

  record: () =>
    JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes(":game:"))]).data.saved.record,

  /** @param {string | null} move From the last tap of this move, or of "Next hand", until the update and its frame. */
  async tap(move) {
    const board = document.querySelector("#game .board");
    let last = board.querySelector(move ? `[data-move="${move}"]` : "[data-op=next-hand]");
    last ??= board.querySelector(move.startsWith("dobon") ? ".call" : "[data-send]");
    if (last.matches("[data-send]"))
      for (const card of move.split(" ")) board.querySelector(`[data-pick="${card}"]`).click();
    const [before, started] = [board.textContent, performance.now()];
    last.click();
    await until(() => board.textContent !== before);
    const updated = performance.now() - started;
    await new Promise((painted) => requestAnimationFrame(() => realTimeout(painted)));
    return [updated, performance.now() - started];
  },

  /** @param {number} hands Lets the computers play until so many have ended. */
  async watch(hands) {
    const next = () => document.querySelector("[data-op=next-hand]");
    this.longestTask = 0;
    for (await until(next); this.hands < hands; this.hands++) {
      next().click();
      await until(() => !next());
      await until(next);
    }
  },
};
window.probes = probes;

new PerformanceObserver((list) => {
  probes.longestTask = Math.max(probes.longestTask, ...list.getEntries().map((task) => task.duration));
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
