// The page of the guide and the score sheet. It forwards each `data-tap` to Python, and shows what Python draws.

import { warmUp } from "../python/engine.js";
import { catchUp, current, keepPicture, keptPicture, now, save, storedHelper } from "../storage/helper-sheet.js";
import { all, announce, fromMarkup, html, isShown, one, onPress, plain } from "../ui/dom.js";
import { offerReading, readOn } from "../ui/read-aloud.js";
import { ReplyBox } from "../ui/reply.js";
import { offerToStayAwake } from "../ui/stay-awake.js";
import morphdom from "../vendor/morphdom.js";
import { earlyStep, START } from "./helper-early.js";
import { chooser, filledIn, fillIn, form, wantsScore } from "./helper-form.js";
import { followQuestion } from "./helper-question.js";
import { fieldsOf, keepTyped, restoreTyped } from "./helper-typed.js";

const main = one("main");
const sheet = one("#sheet");
const reply = new ReplyBox(main);
const dates = new Intl.DateTimeFormat(html.lang, { dateStyle: "short", timeStyle: "short" });
let drawn = "";
let working = false;
let behind = false; // Something has changed since Python was last asked.

/** @param {"set-up" | "waiting" | "sheet"} part */
function show(part) {
  main.dataset.showing = part;
  one("#back").hidden = !sheet.hasChildNodes();
  followSheet();
}

const spokenParts = () => all(".speech, .talk .note-box, .news, .asking, .outcome > p", main).filter(isShown);
const isStart = (/** @type {{press: string}} */ { press }) => press === "start" || press === START;

/** Brings what lies round the picture into line with it. */
function followSheet() {
  const isOnShow = main.dataset.showing === "sheet";
  const talk = isOnShow ? all(".talk", sheet)[0] : undefined;
  main.toggleAttribute("data-talking", talk !== undefined);
  one("[data-tap='show guide']").hidden = !isOnShow || talk !== undefined;
  one("[data-tap='show score']").hidden = !talk;
  followQuestion(talk?.dataset.question !== undefined, () => tap("close"));
}

function focusSheet() {
  const first = [".primary:not(form *)", "[type=radio]", "[aria-pressed=true]", "button"];
  const found = first.map((selector) => all(selector, sheet)[0]).find(Boolean);
  found?.focus({ preventScroll: true });
}

/**
 * Returns whether the guide has come to another step.
 * @param {string} board From the engine, which has escaped all text in it.
 */
function draw(board) {
  const [hadFocus, part] = [sheet.contains(document.activeElement), sheet.lastElementChild];
  morphdom(sheet, fromMarkup(board), {
    childrenOnly: true,
    // While the picture is the same, what has been typed stays, so that a slip can be mended.
    onBeforeElUpdated: (from, to) => !((from instanceof HTMLInputElement && board === drawn) || from.isEqualNode(to)),
  });
  if (!drawn) restoreTyped(sheet);
  else if (board !== drawn) {
    sheet.querySelector("form")?.reset();
    keepTyped(null);
  }
  const isNewStep = board !== drawn && sheet.querySelector(".talk") !== null;
  drawn = board;
  followSheet();
  if (hadFocus && !sheet.contains(document.activeElement)) focusSheet();
  for (const time of all("time[data-at]", sheet)) {
    const when = new Date(1000 * Number(time.dataset.at));
    time.textContent = Number.isNaN(when.getTime()) ? "" : dates.format(when);
  }
  if (sheet.lastElementChild !== part || isNewStep) scrollTo(0, 0);
  tick();
  return isNewStep;
}

function beginGame() {
  show("sheet");
  chooser.dropLink();
  scrollTo(0, 0);
  focusSheet();
}

/** Shows the step that the waiting taps lead to, and returns whether the build has drawn one. */
function drawEarly() {
  const step = earlyStep(current().taps);
  main.toggleAttribute("data-early", step?.isPast === false);
  if (!step) return false;
  const isNewStep = !step.isPast || !drawn ? draw(step.board) : false;
  if (main.dataset.showing !== "sheet") beginGame();
  if (isNewStep) announce(plain(one(".speech", sheet)));
  if (isNewStep) readOn();
  return true;
}

/** @param {import("../storage/helper-sheet.js").Shown} shown */
function present({ board, spoken, news, trouble, taps }) {
  const wasEarly = main.hasAttribute("data-early");
  const isNewStep = board !== undefined && draw(board) && !wasEarly;
  if (board !== undefined) {
    keepPicture(board);
    one("#back").hidden = !board;
  }
  delete main.dataset.early;
  if (!sheet.hasChildNodes() || (trouble && taps.some(({ press }) => press === START))) show("set-up");
  else if (!trouble && taps.some(isStart) && !wasEarly) beginGame();
  else if (main.dataset.showing === "waiting") show("sheet");
  if (trouble) reply.show("wrong", trouble);
  else if (news) reply.show("hint", news);
  else if (spoken && main.dataset.showing === "sheet" && !wasEarly) announce(plain(fromMarkup(spoken)));
  if (isNewStep) readOn();
}

async function refresh() {
  behind = true;
  if (working) return;
  working = true;
  main.dataset.busy = "";
  while (behind) {
    behind = false;
    const shown = await catchUp();
    if (!shown) behind = true;
    // The table may have tapped further through the set-up meanwhile, and must not be taken back for a moment.
    else if (!behind || shown.trouble || !all("[data-early]", sheet).some(isShown)) present(shown);
  }
  delete main.dataset.busy;
  working = false;
}

/**
 * @param {string} press
 * @param {Record<string, string>} [fields]
 */
function tap(press, fields = {}) {
  save(press, fields);
  reply.hide();
  drawEarly();
  refresh();
}

function offerNewGame() {
  reply.hide();
  const { sheet: stored, taps } = current();
  if (!taps.some(isStart)) fillIn(stored);
  show("set-up");
  all(":checked", chooser.element).find(isShown)?.focus();
}

function tick() {
  for (const clock of all("[data-until]", sheet)) {
    const left = Math.max(0, Number(clock.dataset.until) - now());
    const face = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== face) clock.textContent = face;
    if (left) continue;
    delete clock.dataset.until;
    refresh();
  }
}

onPress(document, "[data-tap]", (pressed) => {
  if (pressed.dataset.tap === "undo" && sheet.querySelector("[data-early='1']")) return offerNewGame();
  if (sheet.contains(pressed)) pressed.classList.add("tapped"); // Until Python draws it afresh.
  tap(pressed.dataset.tap ?? "");
});
onPress(main, "[data-new]", offerNewGame);
onPress(main, "#show-us", () => tap(START, filledIn()));
onPress(main, "#back", () => {
  chooser.dropLink();
  reply.hide();
  show("sheet");
  focusSheet();
});
onPress(main, ".reply", () => reply.hide());
main.addEventListener("submit", (event) => {
  event.preventDefault();
  const sent = /** @type {HTMLFormElement} */ (event.target);
  if (sent === form) tap("start", filledIn());
  else if (sent !== chooser.element) tap(sent.dataset.sends ?? "", fieldsOf(sent));
});
// Enter would press the form's own button, which is the main one only for those who know the game.
form.addEventListener("keydown", (event) => {
  if (wantsScore || event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  tap(START, filledIn());
});
sheet.addEventListener("input", () => keepTyped(sheet.querySelector("form")));

/** Follows another tab, once that has had its own taps taken. */
function follow() {
  const { sheet: stored, taps } = current();
  if (!taps.length && (stored || sheet.hasChildNodes())) refresh();
}
addEventListener("storage", ({ key }) => {
  if (key === null || key.endsWith(storedHelper.name)) follow();
});
addEventListener("pageshow", ({ persisted }) => persisted && follow());
setInterval(tick, 250);

const stored = current();
if (stored.sheet || stored.taps.length) {
  if (!drawEarly()) {
    draw(keptPicture());
    show(sheet.hasChildNodes() && !stored.taps.some(isStart) ? "sheet" : "waiting");
  }
  refresh();
} else {
  show("set-up");
  warmUp("helper.ready");
}
offerToStayAwake(one("#awake"));
offerReading(spokenParts);

/** A link with a table's own rules opens the form. It stays in the address, for a reload, until the form is left. */
function takeRules() {
  if (chooser.takeLink()) show("set-up");
}
addEventListener("hashchange", takeRules);
takeRules();
