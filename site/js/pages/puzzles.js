// The puzzle page. The address names the puzzle (`#ID`, or `#today`), a theme (`#THEME`) or a skill (`#skill=NAME`).
// No element may have such a name as its id, or the browser would scroll to that and away from the puzzle.

import { drawnAlready, nextPuzzle, puzzleOfTheDay } from "../practice/choice.js";
import { A_DAY, triedToday } from "../practice/days.js";
import { warmUp } from "../python/engine.js";
import { learnerName, onLearnerChange } from "../storage/learners.js";
import { progressIn } from "../storage/progress.js";
import { noteTry, triesIn } from "../storage/tries.js";
import { all, announce, html, notify, one, onPress, plain, words } from "../ui/dom.js";
import { dropLeftEntries, showDialog, uncovered } from "../ui/layers.js";
import { Puzzle } from "../ui/puzzle.js";
import { copyFrom } from "../ui/share-box.js";
import { drawForScreen, lessons, listed, skillOf, themes } from "./puzzle-bank.js";
import { fromHerGames, lookThroughGames } from "./puzzles-from-games.js";
import { card, showCard, showMarks } from "./puzzles-today.js";

/** @typedef {import("./puzzle-bank.js").Listed} Listed */

const game = html.dataset.game ?? "";
const element = one("#puzzle");
const dialog = /** @type {HTMLDialogElement} */ (one("#themes"));
/** @type {string[]} The themes that she has asked for. With none, puzzles are chosen from all. */
let asked = [];
let hasChosen = false; // Since the dialog was opened.
let closeThemes = () => {};
let hasEndedFive = false; // The card that says so is yet to be shown.
/** @type {string[]} */
const shown = [];
/** @type {Listed | undefined} */
let current;
/** @type {Listed | undefined} */
let wanted;

const player = new Puzzle(element, { solved: () => record(true), missed: () => record(false) });
const tries = () => triesIn(game, listed);
const today = () => triedToday(tries(), Date.now());

/** @param {boolean} right Only a day's first outcome counts, so exploring a puzzle costs nothing. */
function record(right) {
  if (!current || today().some(({ id }) => id === current?.id)) return;
  noteTry(game, current, right);
  hasEndedFive = today().length === A_DAY;
  showProgress();
}

/**
 * @param {Listed} entry
 * @param {"pushState" | "replaceState"} how
 * @param {{focus?: boolean, reason?: string}} [options]
 */
async function open(entry, how, { focus = false, reason = entry.own && "own" } = {}) {
  wanted = entry;
  const picture = document.querySelector(`[data-tally="${entry.theme}"] .disc`);
  one("#choose-theme .disc").replaceChildren(...(picture?.cloneNode(true).childNodes ?? []));
  // The last puzzle makes way for the loader, or nothing would seem to happen.
  if (!entry.isEasiest && html.dataset.engine !== "ready") element.hidden = one(".beside").hidden = true;
  const puzzle = await drawForScreen(entry);
  if (wanted !== entry) return;
  one(".beside").hidden = false;
  if (!puzzle) return;
  const first = !current;
  current = entry;
  shown.push(entry.id);
  history[how](null, "", `#${entry.id}`);
  element.dataset.id = entry.id;
  player.open(puzzle);
  one("#what").innerHTML = puzzle.name;
  for (const label of all("[data-reason]")) label.hidden = label.dataset.reason !== reason;
  one("#rules").innerHTML = puzzle.rules;
  one("#linked").hidden = true;
  one("#link").hidden = Boolean(entry.own); // It is on no other device.
  if (first) return begin();
  scrollTo(0, 0);
  if (focus) element.focus({ preventScroll: true });
  announce([...all("[data-reason]:not([hidden])"), player.prompt].map(plain).join(" "));
}

function begin() {
  warmUp("puzzles.ready");
  if (html.dataset.engine) lookThroughGames(tries());
}

/** @param {"pushState" | "replaceState"} how */
function openNext(how = "pushState", focus = false) {
  for (const theme of all("[data-tally]")) theme.ariaPressed = String(asked.includes(theme.dataset.tally ?? ""));
  const situation = {
    bank: asked.length ? listed.filter(({ theme }) => asked.includes(theme)) : listed,
    skillOf,
    // One who asks for a single theme gets all of it, taught or not.
    finished: lessons.map((slug) => asked.length === 1 || progressIn(`${game}/${slug}`).finished),
    tries: tries(),
    own: asked.length ? [] : fromHerGames(),
    shown,
    now: Date.now(),
  };
  const { puzzle, reason } = nextPuzzle(situation);
  open(html.dataset.engine === "ready" ? puzzle : drawnAlready(puzzle, situation), how, { focus, reason });
}

function goOn() {
  if (hasEndedFive) showCard(tries());
  else openNext("pushState", true);
  hasEndedFive = false;
}

function followAddress() {
  const name = location.hash.slice(1);
  const entry =
    name === "today"
      ? puzzleOfTheDay(listed, new Date())
      : [...listed, ...fromHerGames()].find(({ id }) => id === name);
  if (entry) return open(entry, "replaceState");
  asked = themes.filter((theme) => name === theme || name === `skill=${skillOf[theme]}`);
  if (name && !asked.length) notify(words("puzzles.unknown"));
  openNext("replaceState");
}

function showProgress() {
  one("#learner").textContent = learnerName();
  const every = tries();
  showMarks(every);
  const latest = [...new Map(every.map((tried) => [tried.id, tried])).values()];
  for (const row of all("[data-tally]")) {
    const ofTheme = listed.filter(({ theme }) => theme === row.dataset.tally);
    const outcomes = latest.filter(({ id }) => ofTheme.some((puzzle) => puzzle.id === id));
    const solved = outcomes.filter(({ right }) => right).length;
    one("small", row).replaceChildren(words("puzzles.tally", { solved, of: ofTheme.length }));
    if (solved === outcomes.length) continue;
    one("small", row).append(document.createElement("br"), words("puzzles.missed", { n: outcomes.length - solved }));
  }
}

one("#solution").addEventListener("click", () => player.showSolution());
one("#practise").addEventListener("click", () => {
  asked = [];
  hasEndedFive = today().length >= A_DAY;
  goOn();
});
for (const button of [player.task.onward, one("#skip")]) button.addEventListener("click", goOn);
card.addEventListener("close", () => openNext("pushState", true));
one("#open-today").addEventListener("click", () => {
  open(puzzleOfTheDay(listed, new Date()), "pushState", { focus: true });
});
one("#link").addEventListener("click", () => {
  const field = /** @type {HTMLInputElement} */ (one("#linked input"));
  field.value = new URL(`#${current?.id}`, location.origin + location.pathname).href;
  one("#linked").hidden = false;
  one("#linked span").replaceChildren();
  copyFrom(field, one("#linked span"));
});
one("#choose-theme").addEventListener("click", () => {
  closeThemes = showDialog(dialog);
});
onPress(dialog, ".close", () => closeThemes());
onPress(dialog, "[data-tally]", ({ dataset }) => {
  asked = [dataset.tally ?? ""];
  hasChosen = true;
  closeThemes();
});
dialog.addEventListener("close", async () => {
  await new Promise((resolve) => setTimeout(resolve)); // The dialog has yet to give up its entry in the history.
  await uncovered();
  if (hasChosen) openNext("pushState", true);
  hasChosen = false;
});
addEventListener("hashchange", followAddress);
onLearnerChange(showProgress);
showProgress();
// A reload between the fifth answer and the card must not lose the card.
hasEndedFive = today().length === A_DAY && location.hash === `#${today().at(-1)?.id}`;
dropLeftEntries();
followAddress();
