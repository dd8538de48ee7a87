// The draft that is open. Each change is saved at once, and checked when she pauses.

import { askEditor, checkUnlessOvertaken, siteFacts } from "../python/editor.js";
import { DraftSlot } from "../storage/drafts.js";
import { all, announce, fromMarkup, html, notify, one, onPress, plain, readable, words } from "../ui/dom.js";
import { hasPreview, previewIn, showPreview, turnPreviewTo } from "./preview.js";
import { TextEditor } from "./text-editor.js";

/** @import { CheckedLesson } from "../python/protocol.js" */

const PAUSE_MS = 250;

const editing = one("#editing");
const state = one("#state");
let slot = new DraftSlot("");
let language = "";
/** @type {Record<string, CheckedLesson>} By language. */
let checked = {};
/** @type {string[]} */
let siteLanguages = [html.lang];
let [timer, checks, lastSaid] = [0, 0, ""];
let showsWarnings = false; // Only on request: in Japanese nearly every line has a kanji with no reading.

export const editor = new TextEditor(one("#text"), plain(words("write.the-text")), {
  changed: (text) => keep({ ...slot.texts, [language]: text }),
  moved() {
    followCursor();
    const here = shownFaults().filter(({ line }) => line === editor.line);
    tell(here.map(({ message }) => message).join(" "));
  },
});

/** Returns the draft that is open, as it is now. */
export const draft = () => ({ texts: slot.texts ?? {}, language, fileName: checked[language]?.file_name ?? "lesson" });

/** @param {DraftSlot} opened */
export function openDraft(opened) {
  if (opened.id === slot.id) return;
  [slot, checked, showsWarnings] = [opened, {}, false];
  editor.reset();
  showTab("text");
  showText(html.lang);
}

export function closeDraft() {
  slot = new DraftSlot("");
  clearTimeout(timer);
  checks += 1;
}

/** @param {string} wanted If the draft has no such text, its first is shown. */
function showText(wanted) {
  const { texts } = draft();
  language = wanted in texts ? wanted : Object.keys(texts)[0];
  editor.show(language, texts[language]);
  showPreview(undefined);
  showState();
  check();
}

/** @param {import("../storage/drafts.js").Texts} texts */
function keep(texts) {
  const { id } = slot;
  slot.keep(texts);
  if (slot.id !== id) {
    history.replaceState(history.state, "", `#draft=${slot.id}`);
    notify(words("write.parted"));
  }
  checkSoon();
}

function checkSoon() {
  checks += 1; // What is on its way is about an older text.
  clearTimeout(timer);
  timer = setTimeout(() => (editor.isComposing ? checkSoon() : check()), PAUSE_MS);
  editing.setAttribute("aria-busy", "true");
}

/** The text on show comes first, since she is waiting for it. */
async function check() {
  const [turn, { texts }] = [++checks, draft()];
  siteLanguages = (await siteFacts())?.languages ?? siteLanguages;
  if (turn !== checks) return;
  previewIn(siteLanguages.includes(language) ? language : html.lang);
  for (const shown of new Set([language, ...Object.keys(texts)])) {
    let reply = await checkUnlessOvertaken({ texts, shown });
    while (reply && "cancelled" in reply && turn === checks) reply = await checkUnlessOvertaken({ texts, shown });
    if (turn !== checks || !reply || "cancelled" in reply) return;
    if ("refused" in reply) return notify(fromMarkup(reply.refused));
    const isUntouched = !checked[shown] && !reply.blocks.length && reply.title === plain(words("write.new-title"));
    checked[shown] = reply;
    if (shown === language) showChecked(reply);
    if (isUntouched && editor.line === 1) editor.select(reply.title);
    showState();
  }
  editing.removeAttribute("aria-busy");
}

/** @param {CheckedLesson} latest */
function showChecked(latest) {
  slot.keepTitle(latest.title);
  markText(latest);
  // Half a line of moves would otherwise take the table away at every key.
  if (latest.is_sound || !hasPreview()) showPreview(latest.page ?? undefined, placeAtCursor());
  one("#waiting").hidden = latest.is_sound;
  followCursor();
  const [first] = errorsIn(language);
  tell(
    first
      ? `${plain(words("work.line", { n: first.line }))} ${first.message}`
      : lastSaid && plain(words("write.sound")),
  );
}

/** @param {string} code */
const errorsIn = (code) => checked[code]?.faults.filter(({ warning }) => !warning) ?? [];

const shownFaults = () => (showsWarnings ? (checked[language]?.faults ?? []) : errorsIn(language));

/** @param {CheckedLesson} latest */
function markText(latest) {
  editor.mark({ ...latest, faults: shownFaults() }, plain(words("write.new-prose")));
}

function placeAtCursor() {
  const places = checked[language]?.places ?? [];
  return places.filter(({ line }) => line <= editor.line).at(-1) ?? places[0];
}

function followCursor() {
  const place = placeAtCursor();
  if (checked[language]?.is_sound) turnPreviewTo(place);
  one("#original").textContent = checked[language]?.original_steps[(place?.step ?? 1) - 1] ?? "";
}

/** Says nothing twice running, since it is asked at every pause. @param {string} news */
function tell(news) {
  if (news && news !== lastSaid) announce(news);
  if (news) lastSaid = news;
}

function showState() {
  const [latest, errors] = [checked[language], errorsIn(language).length];
  const n = errors || latest?.faults.length;
  const ofWarnings = showsWarnings ? "write.hide-warnings" : "write.warnings";
  const key = errors ? "write.errors" : n ? ofWarnings : "write.sound";
  state.replaceChildren(latest ? words(key, { n }) : words("write.checking"));
  state.classList.toggle("error", errors > 0);
  state.classList.toggle("bare", !n);
  const isOriginal = latest?.original === language;
  one("#first-advice").hidden = !isOriginal || latest.blocks.length > 0;
  one("#next-advice").hidden = !isOriginal || !latest.blocks.length || latest.places.some(({ step }) => step > 1);
  const isTranslation = Boolean(latest) && !isOriginal;
  for (const tool of all("[data-tool]")) {
    tool.hidden = isTranslation;
    tool.setAttribute("aria-disabled", String(!latest));
  }
  for (const part of all("#original, #delete-translation")) part.hidden = !isTranslation;
  one("#original").lang = latest?.original ?? "";
  const offered = new Set([...siteLanguages, ...Object.keys(draft().texts)]);
  for (const button of all("#languages button")) {
    const code = button.getAttribute("value") ?? "";
    button.hidden = offered.size < 2 || !offered.has(code);
    button.setAttribute("aria-pressed", String(code === language));
    one("b", button).textContent = errorsIn(code).length ? "!" : code in draft().texts ? "" : "+";
    one("b", button).classList.toggle("error", errorsIn(code).length > 0);
  }
}

/** @param {string} tab */
function showTab(tab) {
  editing.dataset.tab = tab;
  for (const button of all(".tabs button")) button.setAttribute("aria-pressed", String(button.dataset.tab === tab));
}

/** @param {string} code */
async function translateInto(code) {
  const [opened, { texts }] = [slot, draft()];
  const reply = await askEditor("editor.translate", { texts });
  if (!reply || "refused" in reply || opened !== slot) return;
  keep({ ...slot.texts, [code]: slot.texts?.[code] ?? reply.text });
  showText(code);
}

onPress(editing, ".tabs button", ({ dataset }) => showTab(dataset.tab ?? ""));
onPress(editing, "#undo-text", () => editor.undo());
onPress(editing, "#state", () => {
  const latest = checked[language];
  if (!latest || editing.hasAttribute("aria-busy")) return;
  if (!errorsIn(language).length) showsWarnings = !showsWarnings;
  markText(latest);
  showState();
  const faults = errorsIn(language).length ? errorsIn(language) : shownFaults();
  lastSaid = "";
  editor.focus((faults.find(({ line }) => line > editor.line) ?? faults[0])?.line);
});
onPress(editing, "#from-the-start", () => {
  const latest = checked[language];
  if (latest?.is_sound) showPreview(latest.page ?? undefined, latest.places[0]);
  showTab("preview");
});
onPress(editing, "#languages button", (button) => {
  const code = button.getAttribute("value") ?? "";
  if (code in draft().texts) showText(code);
  else if (confirm(readable(words("write.translate-sure")))) translateInto(code);
});
onPress(editing, "#delete-translation", () => {
  if (!confirm(readable(words("write.delete-translation-sure")))) return;
  const { [language]: _deleted, ...others } = draft().texts;
  delete checked[language];
  keep(others);
  showText(html.lang);
  editor.focus();
});
for (const change of ["storage", "pageshow"]) {
  addEventListener(change, () => {
    if (!slot.catchUp()) return;
    if (!(language in draft().texts)) return showText(html.lang);
    editor.show(language, draft().texts[language]);
    checkSoon();
  });
}
