// A pupil's set work. `#work=CODE` is its list, `&at=N` a puzzle, `&at=end` her card, and `#result=CODE` any card.

import { ask, warmUp } from "../python/engine.js";
import { answerTo, learnerId, learners, onLearnerChange, redrawForEachLearner } from "../storage/learners.js";
import { all, announce, fromMarkup, one, plain, words } from "../ui/dom.js";
import { Puzzle } from "../ui/puzzle.js";
import { showCard } from "../work/card.js";
import { isGone, labelOf, partsOf, puzzleCalled } from "../work/items.js";
import { HELPED, idOf, MARKS, readResult, readWork } from "../work/links.js";
import { marksOf, notePuzzle, shelfOf } from "../work/marks.js";
import { fetchPuzzle } from "./puzzle-bank.js";

const nameField = /** @type {HTMLInputElement} */ (one("#overview [name=name]"));
let [code, at] = ["", -1];
/** @type {import("../work/links.js").Work} */
let work = { title: "", items: [] };

const player = new Puzzle(one("#puzzle"), {
  solved: () => notePuzzle(idOf(code), at, true),
  slipped: () => notePuzzle(idOf(code), at, false),
});

const pupil = () => learners.read().list.find(({ id }) => id === learnerId())?.name ?? "";
const marks = () => marksOf(idOf(code), work.items);

/** @param {string} id */
function showScreen(id) {
  for (const screen of all("main > .script > section")) screen.hidden = screen.id !== id;
  one("#nth").replaceChildren(id === "doing" ? words("work.nth", { n: at + 1, of: work.items.length }) : "");
  scrollTo(0, 0);
}

/** @param {Node} message */
function showTrouble(message) {
  one("#trouble p").replaceChildren(message);
  showScreen("trouble");
}

/** @param {number} index Past the last item lies the card. */
function addressOf(index) {
  const [kind, name] = partsOf(work.items[index] ?? "");
  if (kind === "l") return `../learn/${encodeURIComponent(name)}/?work=${idOf(code)}&at=${index + 1}`;
  return `#work=${code}&at=${kind ? index + 1 : "end"}`;
}

/** @param {number} from */
function firstToDo(from) {
  const found = marks().findIndex((mark, index) => index >= from && mark < HELPED && !isGone(work.items[index]));
  return found < 0 ? work.items.length : found;
}

function showOverview() {
  one("#overview h2").replaceChildren(work.title || words("work.title"));
  if (document.activeElement !== nameField) nameField.value = pupil();
  const rows = marks().map((mark, index) => {
    const row = document.createElement("li");
    const link = document.createElement("a");
    if (!isGone(work.items[index])) link.href = addressOf(index);
    const state = Object.assign(document.createElement("span"), { className: "mark" });
    state.append(Object.assign(words(MARKS[mark].key), { className: "spoken" }));
    state.dataset.sign = mark ? MARKS[mark].sign : "";
    link.append(labelOf(work.items[index]), state);
    row.append(link);
    return row;
  });
  one("#overview ol").replaceChildren(...rows);
  const goOn = marks().some(Boolean) ? "work.go-on" : "work.start";
  one("#go").replaceChildren(words(firstToDo(0) < work.items.length ? goOn : "work.see-card"));
  one("#to-card").setAttribute("href", addressOf(work.items.length));
  one("#to-card").hidden = goOn === "work.start" || firstToDo(0) === work.items.length;
}

async function showPuzzle() {
  const [asked, [kind, name]] = [location.hash, partsOf(work.items[at])];
  const entry = puzzleCalled(name);
  showScreen("doing");
  player.element.hidden = true;
  one("#rules").replaceChildren();
  one("#list").setAttribute("href", `#work=${code}`);
  const names = JSON.parse(one("[data-names]").dataset.names ?? "");
  const drawn = await (kind === "o" ? ask("puzzles.draw", { link: name, names }) : entry && fetchPuzzle(entry));
  if (!drawn || asked !== location.hash) return;
  if ("refused" in drawn) return one("#rules").replaceChildren(fromMarkup(drawn.refused));
  player.open(drawn);
  one("#rules").replaceChildren(fromMarkup(drawn.rules));
  player.element.focus({ preventScroll: true });
  announce(`${plain(one("#nth"))}. ${plain(player.prompt)}`);
  warmUp("puzzles.ready");
}

/** @param {string} resultCode */
function showResult(resultCode) {
  const read = readResult(resultCode);
  if ("trouble" in read) return showTrouble(words(read.trouble));
  showCard(read.data);
  one("#result-card .to-list").hidden = true;
  showScreen("result-card");
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  if (address.has("result")) return showResult(address.get("result") ?? "");
  if (!location.hash) return showTrouble(words("work.no-link"));
  const read = readWork(address.get("work") ?? "");
  if ("trouble" in read) return showTrouble(words(read.trouble));
  [code, work] = [address.get("work") ?? "", read.data];
  const wanted = address.get("at") ?? "";
  at = /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1;
  if (wanted === "next") return location.replace(addressOf(firstToDo(Number(address.get("after")))));
  const isLonePuzzle = work.items.length === 1 && !work.title && !wanted && !work.items[0].startsWith("l:");
  if (isLonePuzzle && !marks()[0] && !isGone(work.items[0])) at = 0;
  if (wanted === "end" && pupil()) {
    showCard({
      work: idOf(code),
      title: work.title,
      name: pupil(),
      marks: marks().join(""),
      time: Math.floor(Date.now() / 1000),
    });
    Object.assign(one("#result-card .to-list"), { hidden: false, href: `#work=${code}` });
    return showScreen("result-card");
  }
  remember();
  if (/^[po]:/.test(work.items[at] ?? "") && !isGone(work.items[at])) return showPuzzle();
  showOverview();
  showScreen("overview");
}

/** A lesson finds its way back by this. */
function remember() {
  shelfOf(idOf(code)).update((data) => Object.assign(data, { code }));
}

/** Returns whether there is a name. On a shared tablet, another name is another learner. */
function takeName() {
  const name = nameField.value.trim();
  if (!name) {
    one("#name-first").hidden = false;
    nameField.focus();
    return false;
  }
  answerTo(name);
  remember();
  return true;
}

nameField.addEventListener("input", () => one("#name-first").toggleAttribute("hidden", true));
nameField.addEventListener("change", () => nameField.value.trim() && takeName());
one("#overview form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (takeName()) location.assign(addressOf(firstToDo(0)));
});
one("#to-card").addEventListener("click", (event) => takeName() || event.preventDefault());
one("#solution").addEventListener("click", () => player.showSolution());
for (const button of [player.task.onward, one("#skip")]) {
  button.addEventListener("click", () => location.assign(addressOf(firstToDo(at + 1))));
}
addEventListener("hashchange", followAddress);
redrawForEachLearner();
onLearnerChange(() => one("#overview").hidden || showOverview());
followAddress();
