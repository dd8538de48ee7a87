// The puzzle page. The address names the puzzle (`#ID`) or a theme (`#THEME`).

import { ask, warmUp } from "../python/engine.js";
import { learnerName, onLearnerChange, ownShelf } from "../storage/learners.js";
import { isPuzzleProgress } from "../storage/shelves.js";
import { all, announce, html, notify, one, plain, words } from "../ui/dom.js";
import { offerReading, stopReading } from "../ui/read-aloud.js";
import { Task } from "../ui/task.js";
import { fetchPuzzle, listed, matching, themes } from "./puzzle-bank.js";
import { latestTurn, nextPuzzle } from "./puzzle-choice.js";

/** @typedef {import("./puzzle-bank.js").Listed} Listed */

/** @type {import("../storage/store.js").Shelf<import("./puzzle-choice.js").Progress>} */
const progress = ownShelf(`puzzles-${html.dataset.game}`, () => ({}), isPuzzleProgress);
const element = one("#puzzle");
const prompt = one(".prompt p", element);
const themeMenu = /** @type {HTMLSelectElement} */ (one("#theme"));
const tierMenu = /** @type {HTMLSelectElement} */ (one("#tier"));
/** @type {Map<string, number>} */
const shown = new Map();

/** @type {{id: string, puzzle: import("../python/protocol.js").DrawnPuzzle, line: string[], missed: boolean, hints: number}} */
let now;
/** @type {Listed | undefined} */
let wanted;
/** Counts the positions posed, so that a verdict on one that has been left is dropped. */
let posed = 0;

const task = new Task(element, { reply, hints, answered: () => {}, said: afterReply });

function afterReply() {
  stopReading();
  if (!task.box.element.hidden) element.scrollIntoView({ block: "nearest" });
}

/** @param {string} answer */
async function reply(answer) {
  const position = posed;
  element.setAttribute("aria-busy", "true");
  const asked = ask("puzzles.answer", { position: now.puzzle.position, line: now.line, answer });
  if (html.dataset.engine !== "ready") one(".loader").scrollIntoView({ block: "nearest" });
  const said = await asked;
  if (position === posed) element.removeAttribute("aria-busy");
  if ("refused" in said) return { right: false, says: said.refused };
  if (position !== posed) return said;
  if (said.prompt === null) record(said.right);
  else {
    // A new position makes the controller drop this reply, and stay open for the next move.
    now.line.push(answer);
    const asks = said.prompt;
    task.moveOn(() => {
      pose(asks, said.board ?? "");
      task.say("right", said.says);
    }, said.events);
  }
  return said;
}

async function hints() {
  const asked = now;
  const said = await ask("puzzles.hints", { position: now.puzzle.position, line: now.line });
  if ("refused" in said) return [{ says: said.refused, marks: [] }];
  if (asked === now) {
    now.hints += 1;
    if (now.hints >= said.hints.length) record(false); // The last hint is the answer.
  }
  return said.hints;
}

/** @param {boolean} right A puzzle counts as solved only without a slip, so that it comes back otherwise. */
function record(right) {
  if (now.missed) return;
  now.missed = !right;
  progress.update((data) => {
    data[now.id] = { solved: right, turn: latestTurn(data) + 1 };
  });
  showTallies();
}

/**
 * @param {string} asks
 * @param {string} board
 */
function pose(asks, board) {
  prompt.innerHTML = asks;
  now.hints = 0;
  posed += 1;
  element.removeAttribute("aria-busy");
  task.reset(board);
}

/**
 * @param {Listed} entry
 * @param {"pushState" | "replaceState"} how
 */
async function open(entry, how, focus = false) {
  wanted = entry;
  const puzzle = await fetchPuzzle(entry);
  if (wanted !== entry) return;
  one(".beside").hidden = false;
  if (!puzzle) return;
  const first = !now;
  now = { id: entry.id, puzzle, line: [], missed: false, hints: 0 };
  shown.delete(entry.id);
  shown.set(entry.id, latestTurn(progress.read()));
  history[how](null, "", `#${entry.id}`);
  Object.assign(element.dataset, { id: entry.id, theme: entry.theme });
  element.hidden = false;
  pose(puzzle.prompt, puzzle.board);
  one("#what").innerHTML = `${puzzle.name} ${"★".repeat(entry.tier)}`;
  one("#rules").innerHTML = puzzle.rules;
  one("#link").setAttribute("href", `#${entry.id}`);
  if (first) return warmUp("puzzles.ready");
  scrollTo(0, 0);
  if (focus) element.focus({ preventScroll: true });
  announce(plain(prompt));
}

/** @param {"pushState" | "replaceState"} how */
function openNext(how = "pushState", focus = false) {
  const among = themeMenu.value ? [themeMenu.value] : themes;
  for (const option of tierMenu.options) option.disabled = !matching(among, option.value).length;
  if (tierMenu.selectedOptions[0].disabled) tierMenu.value = "";
  open(nextPuzzle(matching(among, tierMenu.value), progress.read(), shown), how, focus);
}

function followAddress() {
  const name = location.hash.slice(1);
  const entry = listed.find(({ id }) => id === name);
  if (entry) return open(entry, "replaceState");
  if (themes.includes(name)) themeMenu.value = name;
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
    row.children[1].textContent = `${solved} / ${own.length}`;
    row.children[2].textContent = String(tries.length - solved);
  }
}

one("#solution").addEventListener("click", () => {
  if (!now) return;
  if (element.dataset.state !== "solved") record(false);
  now.line = [];
  pose(now.puzzle.prompt, now.puzzle.board);
  task.say("hint", now.puzzle.solution);
});
one("#practise").addEventListener("click", () => {
  themeMenu.value = tierMenu.value = "";
  openNext("pushState", true);
});
for (const button of [task.onward, one("#skip")]) button.addEventListener("click", () => openNext("pushState", true));
for (const menu of [themeMenu, tierMenu]) menu.addEventListener("change", () => openNext());
addEventListener("hashchange", followAddress);
onLearnerChange(showLearner);
showLearner();
offerReading(() => task.toRead());
showTallies();
followAddress();
