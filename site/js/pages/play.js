// The play page. Its address says what is on the table: `#game=ID` for a saved game, `#record=…` for any
// other record, however it came. `#rules=…` is the lobby, set to a table's own rules. `#start` begins
// a game against the first rival for a newcomer, and is the lobby for anyone else. `#rival=LEVEL` begins one for anyone.

import { noteResult } from "../storage/rivals.js";
import { forget, SaveSlot, savedGames } from "../storage/saved-games.js";
import { all, html, one, onPress, readable, words } from "../ui/dom.js";
import { dropLeftEntries, uncovered } from "../ui/layers.js";
import { practise } from "../ui/practice.js";
import { ReplyBox } from "../ui/reply.js";
import { showRivals } from "../ui/rivals.js";
import { Session } from "../ui/session.js";
import { chooser, chosen, chosenFor, form } from "./play-form.js";
import { holdRecord, keepAddressCurrent, recordInWaiting } from "./play-record.js";
import { listSavedGames } from "./play-saved.js";
import { offerSharing } from "./play-sharing.js";

/** @import { GameForm } from "../python/protocol.js" */

const MAX_BYTES = 1024 * 1024;

const lobby = one("#lobby");
const lobbyReply = new ReplyBox(lobby);
let slot = new SaveSlot();
const session = new Session(one("#game"), "game", (screen) => {
  show("game");
  if (screen.fresh) slot = new SaveSlot();
  if (screen.menu) offerSharing(screen.menu);
  keepAddressCurrent(screen);
  one("#suggestion").hidden = true;
  if (screen.saved.guest) return;
  slot.keep(screen, session.record);
  if (screen.result) suggestAfter(screen.result);
  nameTheSave();
});

/** @param {import("../python/protocol.js").GameResult} result */
function suggestAfter(result) {
  // A game that ended before results were kept counts from when it was saved.
  noteResult(slot.id, { ...result, time: savedGames().find(({ id }) => id === slot.id)?.time ?? Date.now() });
  one("#suggestion").hidden = showRivals(one("#suggestion")) === result.rival;
}

/** Puts the game's id in the address, so that a reload goes on with it. */
async function nameTheSave() {
  if (!(await uncovered()) || !session.screen || !slot.id) return;
  if (location.hash !== `#game=${slot.id}`) history.replaceState(null, "", `#game=${slot.id}`);
}

/** @param {"lobby" | "waiting" | "game"} part */
function show(part) {
  lobby.hidden = part !== "lobby";
  html.dataset.showing = part;
}

/**
 * @template {import("../ui/session.js").Opening} Op
 * @param {Op} op
 * @param {import("../ui/session.js").OpeningDetails<Op>} details
 * @param {SaveSlot} [place]
 */
async function begin(op, details, place = new SaveSlot()) {
  slot = place;
  seatTheWaiting(details);
  show("waiting");
  if (!/^#(game|record)/.test(location.hash)) history.pushState(null, "", "#game"); // So that Back returns to the lobby.
  const refused = await session.open(op, details);
  if (refused) showRefusal(refused);
}

/** @param {import("./play-record.js").OpenedRecord} record */
function openRecord(record) {
  holdRecord(record);
  begin("play.visit", record);
}

/**
 * The table that shuffles while Python loads has the animals who will play, if they are known.
 * @param {{form?: {seats: string[]}, saved?: {seats?: string[]}, link?: unknown}} details
 */
function seatTheWaiting({ form, saved }) {
  const seats = form?.seats ?? saved?.seats ?? [];
  const animals = seats.flatMap((kind) => lobby.querySelector(`[data-rival="${kind}"] .face`)?.cloneNode(true) ?? []);
  one("#shuffling .others").replaceChildren(...animals);
}

/** @param {string | Node} why */
function showRefusal(why) {
  history.replaceState(null, "", location.pathname);
  showLobby();
  lobbyReply.show("wrong", why);
}

function showLobby() {
  holdRecord(null);
  session.stop();
  lobbyReply.hide();
  show("lobby");
  listSavedGames();
  showRivals(lobby);
}

function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [link, id] = [asked.get("record"), asked.get("game")];
  const game = savedGames().find((saved) => saved.id === id);
  const waiting = recordInWaiting();
  asked.delete("record");
  chooser.takeLink();
  const settings = [...asked].map((field) => field.join("=")).join("&");
  if (link !== null) begin("play.visit", { link, at: asked.get("at"), settings });
  else if (game) begin("play.resume", { saved: game.saved }, new SaveSlot(game.id, game.stamp));
  else if (id) showRefusal(words("lobby.not-here"));
  else if (id === "" && waiting) openRecord(waiting);
  else if (asked.has("start")) start(savedGames().length ? null : showRivals(lobby));
  else if (asked.has("rival")) start(asked.get("rival"));
  else showLobby();
}

/** @param {string | null} rival With none that is known, it stays in the lobby. */
function start(rival) {
  history.replaceState(null, "", location.pathname);
  showLobby();
  all("[data-rival]", lobby)
    .find(({ dataset }) => dataset.rival === rival)
    ?.click();
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MAX_BYTES) return showRefusal(words("record.too-big"));
  const { textOfChosen } = await import("../ui/chosen-file.js");
  const text = await textOfChosen(file);
  return text === null ? showRefusal(words("record.encoding")) : openRecord({ text });
}

onPress(lobby, "[data-seats]", ({ dataset }) => {
  begin("play.new", { form: chosenFor(/** @type {GameForm["seats"]} */ (dataset.seats?.split(" "))) });
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  begin("play.new", { form: chosen() });
});
one("#open-record").addEventListener("submit", (event) => {
  event.preventDefault();
  openRecord({ text: /** @type {HTMLTextAreaElement} */ (one("#record-text")).value.slice(0, MAX_BYTES + 1) });
});
one("#record-file").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.files?.length) await openFile(input.files[0]);
  input.value = "";
});
onPress(lobby, "[data-forget]", ({ dataset }) => {
  if (!confirm(readable(words("lobby.forget-sure")))) return;
  forget(dataset.forget ?? "");
  showLobby();
  one("[data-seats]", lobby).focus();
});
onPress(session.element, "[data-leave]", async () => {
  showLobby();
  one("[data-seats]", lobby).focus();
  await uncovered();
  history.pushState(null, "", location.pathname);
});
onPress(session.element, "[data-practise]", practise);
addEventListener("hashchange", follow);
// A game can get a new id while the menu is open, and the address under the menu then still has the old one.
session.menu.element.addEventListener("close", nameTheSave);

dropLeftEntries();
follow();
