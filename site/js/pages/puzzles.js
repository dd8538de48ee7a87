// The puzzle page. The address names the puzzle (`#ID`, or `#today`) or a theme (`#THEME`).
// No element may have such a name as its id, or the browser would scroll to that and away from the puzzle.

import { warmUp } from "../python/engine.js";
import { learnerName, learnerValue, onLearnerChange } from "../storage/learners.js";
import { requestPersistence } from "../storage/persistence.js";
import { progressIn } from "../storage/progress.js";
import { all, announce, html, notify, one, onPress, plain, words } from "../ui/dom.js";
import { dropLeftEntries, showDialog, uncovered } from "../ui/layers.js";
import { Puzzle } from "../ui/puzzle.js";
import { copyFrom } from "../ui/share-box.js";
import { drawForScreen, lessons, listed, matching, themes } from "./puzzle-bank.js";
import { drawnAlready, isSettled, latestTurn, mastery, nextPuzzle, puzzleOfTheDay, taught } from "./puzzle-choice.js";
import { endRound, noteInRound } from "./puzzle-round.js";

/** @typedef {import("./puzzle-bank.js").Listed} Listed */

/** @type {import("../storage/store.js").StoredValue<import("./puzzle-choice.js").Progress>} */
const progress = learnerValue(`puzzles-${html.dataset.game}`, () => ({}));
const element = one("#puzzle");
const dialog = /** @type {HTMLDialogElement} */ (one("#themes"));
const tiers = /** @type {HTMLInputElement[]} */ (all("[name=tier]"));
let theme = ""; // The one that has been chosen, if any.
let hasChosen = false; // A theme or a level, since the dialog was opened.
let closeThemes = () => {};
/** @type {Map<string, number>} */
const shown = new Map();

/** @type {{id: string, isSettled: boolean}} */
let now;
/** @type {Listed | undefined} */
let wanted;

const player = new Puzzle(element, { solved: () => record(true), missed: () => record(false) });

/** @param {boolean} right Only the first outcome counts: a miss brings the puzzle back, and exploring costs nothing. */
function record(right) {
  if (now.isSettled) return;
  now.isSettled = true;
  requestPersistence();
  progress.update((data) => {
    data[now.id] = { solved: right, turn: latestTurn(data) + 1, time: Date.now() };
  });
  noteInRound(right);
  showTallies();
}

/**
 * @param {Listed} entry
 * @param {"pushState" | "replaceState"} how
 */
async function open(entry, how, focus = false) {
  wanted = entry;
  const card = one(`[data-tally="${entry.theme}"]`);
  one("#choose-theme .disc").replaceWith(one(".disc", card).cloneNode(true));
  one("#what").replaceChildren(one(".disc + span", card).cloneNode(true), ` ${"★".repeat(entry.tier)}`);
  // The last puzzle makes way for the loader, or nothing would seem to happen.
  if (!entry.isEasiest && html.dataset.engine !== "ready") element.hidden = one(".beside").hidden = true;
  const puzzle = await drawForScreen(entry);
  if (wanted !== entry) return;
  one(".beside").hidden = false;
  if (!puzzle) return;
  const first = !now;
  now = { id: entry.id, isSettled: isSettled(entry.id, progress.read()) };
  shown.delete(entry.id);
  shown.set(entry.id, latestTurn(progress.read()));
  history[how](null, "", `#${entry.id}`);
  element.dataset.id = entry.id;
  player.open(puzzle);
  one("#rules").innerHTML = puzzle.rules;
  one("#linked").hidden = true;
  if (first) return warmUp("puzzles.ready");
  scrollTo(0, 0);
  if (focus) element.focus({ preventScroll: true });
  announce(plain(player.prompt));
}

/** @param {"pushState" | "replaceState"} how */
function openNext(how = "pushState", focus = false) {
  const among = theme ? [theme] : themes;
  for (const tier of tiers) tier.disabled = !matching(among, tier.value).length;
  const tier = tiers.find(({ checked, disabled }) => checked && !disabled) ?? tiers[0];
  tier.checked = true;
  for (const card of all("[data-tally]")) card.setAttribute("aria-pressed", String(card.dataset.tally === theme));
  const [pool, data] = [matching(among, tier.value), progress.read()];
  const finished = lessons.map((slug) => progressIn(`${html.dataset.game}/${slug}`).finished);
  const offered = theme ? pool : taught(pool, finished, data);
  const next = nextPuzzle(offered, data, shown);
  open(html.dataset.engine === "ready" ? next : drawnAlready(next, offered, data, shown), how, focus);
}

function followAddress() {
  const name = location.hash.slice(1);
  const entry = name === "today" ? puzzleOfTheDay(listed, new Date()) : listed.find(({ id }) => id === name);
  if (entry) return open(entry, "replaceState");
  if (themes.includes(name)) theme = name;
  else if (name) notify(words("puzzles.unknown"));
  openNext("replaceState");
}

function showLearner() {
  one("#learner").textContent = learnerName();
}

function showTallies() {
  const data = progress.read();
  for (const row of all("[data-tally]")) {
    const own = matching([row.dataset.tally ?? ""], "");
    const tries = own.flatMap(({ id }) => data[id] ?? []);
    const solved = tries.filter((one) => one.solved).length;
    const missed = tries.length - solved;
    one("small", row).replaceChildren(words("puzzles.tally", { solved, of: own.length }));
    if (missed) one("small", row).append(document.createElement("br"), words("puzzles.to-retry", { n: missed }));
    one("meter", row).setAttribute("value", String(mastery(own, data)));
    row.classList.toggle("mastered", mastery(own, data) === 1);
  }
}

one("#solution").addEventListener("click", () => player.showSolution());
one("#practise").addEventListener("click", () => {
  theme = "";
  tiers[0].checked = true;
  openNext("pushState", true);
});
for (const button of [player.task.onward, one("#skip")])
  button.addEventListener("click", () => endRound() || openNext("pushState", true));
one("#round-result").addEventListener("close", () => openNext("pushState", true));
one("#open-today").addEventListener("click", () => open(puzzleOfTheDay(listed, new Date()), "pushState", true));
one("#link").addEventListener("click", () => {
  const field = /** @type {HTMLInputElement} */ (one("#linked input"));
  field.value = new URL(`#${now.id}`, location.origin + location.pathname).href;
  one("#linked").hidden = false;
  one("#linked span").replaceChildren();
  copyFrom(field, one("#linked span"));
});
one("#choose-theme").addEventListener("click", () => {
  closeThemes = showDialog(dialog);
});
onPress(dialog, ".close", () => closeThemes());
onPress(dialog, "[data-tally]", ({ dataset }) => {
  theme = dataset.tally ?? "";
  hasChosen = true;
  closeThemes();
});
dialog.addEventListener("change", () => {
  hasChosen = true;
});
dialog.addEventListener("close", async () => {
  await new Promise((resolve) => setTimeout(resolve)); // The dialog has yet to give up its entry in the history.
  await uncovered();
  if (hasChosen) openNext("pushState", true);
  hasChosen = false;
});
addEventListener("hashchange", followAddress);
onLearnerChange(showLearner);
showLearner();
showTallies();
dropLeftEntries();
followAddress();
