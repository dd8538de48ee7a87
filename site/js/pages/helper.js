// The helper's page. It forwards each `data-tap` to Python, and shows what Python draws.

import { warmUp } from "../python/engine.js";
import { catchUp, current, keepPicture, keptPicture, now, save, storedHelper } from "../storage/helper-sheet.js";
import { all, announce, fromMarkup, html, one, onPress, plain } from "../ui/dom.js";
import { ReplyBox } from "../ui/reply.js";
import { offerToStayAwake } from "../ui/stay-awake.js";
import morphdom from "../vendor/morphdom.js";
import { chooser, filledIn, fillIn, form } from "./helper-form.js";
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
}

function focusSheet() {
  const first = [".primary:not(form *)", "[type=radio]", "[aria-pressed=true]", "button"];
  const found = first.map((selector) => all(selector, sheet)[0]).find(Boolean);
  found?.focus({ preventScroll: true });
}

/** @param {string} board From the engine, which has escaped all text in it. */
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
  drawn = board;
  if (hadFocus && !sheet.contains(document.activeElement)) focusSheet();
  for (const time of all("time[data-at]", sheet)) {
    const when = new Date(1000 * Number(time.dataset.at));
    time.textContent = Number.isNaN(when.getTime()) ? "" : dates.format(when);
  }
  if (sheet.lastElementChild !== part) scrollTo(0, 0);
  tick();
}

/** @param {import("../storage/helper-sheet.js").Shown} shown */
function present({ board, spoken, news, trouble, taps }) {
  const started = !trouble && taps.some((tap) => tap.press === "start");
  if (board !== undefined) {
    draw(board);
    keepPicture(board);
    one("#back").hidden = !board;
  }
  if (!sheet.hasChildNodes()) show("set-up");
  else if (started || main.dataset.showing === "waiting") show("sheet");
  if (started) {
    chooser.dropLink();
    scrollTo(0, 0);
    focusSheet();
  }
  if (trouble) reply.show("wrong", trouble);
  else if (news) reply.show("hint", news);
  else if (spoken && main.dataset.showing === "sheet") announce(plain(fromMarkup(spoken)));
}

async function refresh() {
  behind = true;
  if (working) return;
  working = true;
  main.dataset.busy = "";
  while (behind) {
    behind = false;
    const shown = await catchUp();
    if (shown) present(shown);
    else behind = true;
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
  refresh();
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

onPress(main, "[data-tap]", (pressed) => {
  if (sheet.contains(pressed)) pressed.classList.add("tapped"); // Until Python draws it afresh.
  tap(pressed.dataset.tap ?? "");
});
onPress(main, "[data-new]", () => {
  reply.hide();
  fillIn(current().sheet);
  show("set-up");
  one(":checked", chooser.element).focus();
});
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
  draw(keptPicture());
  show(sheet.hasChildNodes() && !stored.taps.some(({ press }) => press === "start") ? "sheet" : "waiting");
  refresh();
} else {
  show("set-up");
  warmUp("helper.ready");
}
offerToStayAwake(one("#awake"));

/** A link with a table's own rules opens the form. It stays in the address, for a reload, until the form is left. */
function takeRules() {
  if (chooser.takeLink()) show("set-up");
}
addEventListener("hashchange", takeRules);
takeRules();
