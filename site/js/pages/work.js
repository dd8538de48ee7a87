// A pupil's set work. `#work=CODE` is its list, `&at=N` a puzzle, `&at=end` her card, and `#result=CODE` any card.
// `&by=PUPIL` says who has taken it up. The teacher's link has none, so whoever opens that is asked who she is.

import { ask, warmUp } from "../python/engine.js";
import { giveMarks } from "../storage/learner-list.js";
import { become, learnerId, onLearnerChange, redrawForEachLearner, tellOfChange } from "../storage/learners.js";
import { chosenReading, offerReading } from "../storage/reading.js";
import { all, announce, fromMarkup, one, onPress, plain, words } from "../ui/dom.js";
import { dropLeftEntries } from "../ui/layers.js";
import { Puzzle } from "../ui/puzzle.js";
import { answerTo } from "../ui/question.js";
import { showCard } from "../work/card.js";
import { isGone, partsOf, puzzleCalled } from "../work/items.js";
import { HELPED, idOf, NOT_YET, readResult, readWork } from "../work/links.js";
import { marksOf, notePuzzle, pupilId, storedWork } from "../work/marks.js";
import { listItems, listPupils, say, showMarks } from "../work/overview.js";
import { learnerCalled, namedLearners, pupilName, signIn } from "../work/pupil.js";
import { writtenLessonIn } from "../work/written.js";
import { drawForScreen, names } from "./puzzle-bank.js";

const nameField = /** @type {HTMLInputElement} */ (one("#overview [name=name]"));
let [code, at] = ["", -1];
/** @type {import("../work/links.js").Work} */
let work = { title: "", items: [] };

const player = new Puzzle(one("#puzzle"), {
  solved: () => notePuzzle(idOf(code), at, true),
  missed: () => notePuzzle(idOf(code), at, false),
});

const marks = (learner = learnerId()) => marksOf(idOf(code), work.items, learner);
const address = () => new URLSearchParams(location.hash.slice(1));
const ownAddress = () => `#work=${code}&by=${pupilId(idOf(code))}`;
/** Whether the present learner has taken the work up since its link was opened. */
const isAtWork = () => Boolean(address().get("by")) && address().get("by") === pupilId(idOf(code));
/** Where nobody has a name or a mark, no mark can go to the wrong child, so a name can wait. */
const isNobodys = () => !namedLearners().length && !marks().some(Boolean);

/** @param {string} id */
function showScreen(id) {
  for (const screen of all("main > .script > section")) screen.hidden = screen.id !== id;
  one("#nth").replaceChildren(id === "doing" ? words("work.nth", { n: at + 1, of: work.items.length }) : "");
  one("#pupil").textContent = id === "doing" ? pupilName() : "";
  one(".top h1").classList.toggle("spoken", one("#pupil").hasChildNodes()); // A phone has room for only one.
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
  if (kind === "w") return `../write/lesson/?work=${idOf(code)}&at=${index + 1}`;
  return `${ownAddress()}&at=${kind ? index + 1 : "end"}`;
}

/** @param {number} from */
function firstToDo(from, among = marks()) {
  const found = among.findIndex((mark, index) => index >= from && mark < HELPED && !isGone(work.items[index]));
  return found < 0 ? work.items.length : found;
}

/** Returns the marks of the pupil whose name is in the field. */
function marksOnShow() {
  const isUnnamed = !pupilName() && (isAtWork() || !namedLearners().length);
  const learner = learnerCalled(nameField.value)?.id ?? (isUnnamed ? learnerId() : undefined);
  return learner ? marks(learner) : work.items.map(() => NOT_YET);
}

function refreshOverview() {
  const shown = marksOnShow();
  const [isBegun, isDone] = [shown.some(Boolean), firstToDo(0, shown) === work.items.length];
  listPupils(isAtWork());
  showMarks(work.items, shown, addressOf);
  say(one("#go"), isDone ? "work.see-card" : isBegun ? "work.go-on" : "work.start");
  one("#to-card").setAttribute("href", addressOf(work.items.length));
  one("#to-card").hidden = !isBegun || isDone;
}

function showOverview() {
  const isTyping = document.activeElement === nameField && !one("#overview").hidden;
  if (!isTyping) nameField.value = isAtWork() ? pupilName() : "";
  listItems(work);
  refreshOverview();
  showScreen("overview");
}

async function showPuzzle() {
  const [asked, [kind, name]] = [location.hash, partsOf(work.items[at])];
  const entry = puzzleCalled(name);
  showScreen("doing");
  player.element.hidden = true;
  one("#rules").replaceChildren();
  one("#list").setAttribute("href", ownAddress());
  const drawn = await (kind === "o" ? ask("puzzles.draw", { puzzle: name, names }) : entry && drawForScreen(entry));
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
  one("#result-card .own").hidden = true;
  showScreen("result-card");
}

function showOwnCard() {
  const [id, time] = [idOf(code), Math.floor(Date.now() / 1000)];
  showCard({ work: id, title: work.title, name: pupilName(), pupil: pupilId(id), marks: marks().join(""), time });
  one("#result-card .own").hidden = false;
  one("#result-card .to-list").setAttribute("href", ownAddress());
  one("#next-pupil").setAttribute("href", `#work=${code}`);
  showScreen("result-card");
}

function followAddress() {
  const asked = address();
  at = -1;
  if (asked.has("result")) return showResult(asked.get("result") ?? "");
  if (!location.hash) return showTrouble(words("work.no-link"));
  const read = readWork(asked.get("work") ?? "");
  if ("trouble" in read) return showTrouble(words(read.trouble));
  [code, work] = [asked.get("work") ?? "", read.data];
  const isLoneItem = work.items.length === 1 && !work.title && !asked.has("by");
  const wanted = asked.get("at") ?? (isLoneItem ? "1" : "");
  if (wanted && !isAtWork() && isNobodys()) takeUp(`&at=${wanted}`);
  if (!isAtWork()) return showOverview();
  if (wanted === "next") return location.replace(addressOf(firstToDo(Number(asked.get("after")))));
  if (wanted === "end" && pupilName()) return showOwnCard();
  const index = /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1;
  if (writtenLessonIn(work.items[index] ?? "")) return location.replace(addressOf(index));
  const isPuzzle = /^[po]:/.test(work.items[index] ?? "") && !isGone(work.items[index]);
  if (!isPuzzle) return showOverview();
  at = index;
  showPuzzle();
}

/** From now on the work is the present learner's, also after a reload or Back. */
function takeUp(place = "") {
  giveMarks();
  storedWork(idOf(code)).update((data) => Object.assign(data, { code })); // A lesson finds its way back by this.
  history.replaceState(null, "", ownAddress() + place);
}

/** Returns whether the pupil whose name is in the field has the work now. */
async function takeName() {
  const name = nameField.value.trim();
  if (!name) {
    one("#name-first").hidden = false;
    nameField.focus();
    return false;
  }
  const reading = chosenReading();
  const isSignedIn = await signIn(name, {
    isAtWork: isAtWork(),
    hasBegun: (learner) => marks(learner).some(Boolean),
    ask: async (key, details) => {
      const answer = await answerTo(one("#is-it-you"), words(key, details));
      return answer ? answer === "yes" : null;
    },
  });
  if (!isSignedIn) return false;
  // A child who has just read the page in kana cannot read the next in kanji.
  if (reading) offerReading(reading);
  takeUp();
  nameField.value = pupilName();
  tellOfChange();
  return true;
}

nameField.addEventListener("input", () => {
  one("#name-first").hidden = true;
  refreshOverview();
});
nameField.addEventListener("change", () => {
  if (nameField.value.trim() && isAtWork() && !namedLearners().length) takeName(); // There is nothing to ask her.
});
one("#overview form").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await takeName()) location.assign(addressOf(firstToDo(0)));
});
onPress(one("#pupils"), "button", (button) => {
  become(button.getAttribute("value") ?? "");
  takeUp();
  nameField.value = pupilName();
  one("#name-first").hidden = true;
  refreshOverview();
  one("#go").focus();
});
onPress(one("#overview"), "a[href]", async ({ dataset }, event) => {
  event.preventDefault();
  const needsNoName = dataset.item && !nameField.value.trim() && (isAtWork() ? !pupilName() : isNobodys());
  if (needsNoName) takeUp();
  if (needsNoName || (await takeName())) location.assign(addressOf(Number(dataset.item ?? work.items.length)));
});
one("#solution").addEventListener("click", () => player.showSolution());
for (const button of [player.task.onward, one("#skip")]) {
  button.addEventListener("click", () => location.assign(addressOf(firstToDo(at + 1))));
}
addEventListener("hashchange", followAddress);
redrawForEachLearner();
onLearnerChange(() => {
  if (!one("#overview").hidden) refreshOverview();
  else if (!isAtWork()) followAddress(); // The puzzle or the card on show was another pupil's.
});
dropLeftEntries();
followAddress();
