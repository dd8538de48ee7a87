// The play page. Its address says what is on the table: `#game=ID` for a saved game, `#record=…` for a link.

import { forget, Slot, savedGames } from "../storage/saved-games.js";
import { all, download, html, one, onPress, plain, words } from "../ui/dom.js";
import { practise } from "../ui/practice.js";
import { ReplyBox } from "../ui/reply.js";
import { Session } from "../ui/session.js";
import { chosen, form } from "./play-form.js";

const MAX_BYTES = 1024 * 1024;

const lobby = one("#lobby");
const lobbyReply = new ReplyBox(lobby);
let slot = new Slot();
const session = new Session(one("#game"), "game", (screen) => {
  if (screen.fresh) slot = new Slot();
  one("[data-op=learning]").setAttribute("aria-pressed", String(screen.saved.learning));
  if (screen.saved.guest) return;
  slot.keep(screen, session.record);
  if (location.hash !== `#game=${slot.id}`) history.replaceState(null, "", `#game=${slot.id}`);
});

/** @param {"lobby" | "waiting" | "game"} part */
function show(part) {
  lobby.hidden = part !== "lobby";
  session.element.hidden = part !== "game";
  one("main").dataset.showing = part;
}

/**
 * @template {import("../ui/session.js").Opening} Op
 * @param {Op} op
 * @param {import("../ui/session.js").OpeningDetails<Op>} details
 * @param {Slot} [place]
 */
async function begin(op, details, place = new Slot()) {
  slot = place;
  lobbyReply.hide();
  one("#sharing").hidden = true;
  show("waiting");
  if (!location.hash) history.pushState(null, "", "#game"); // So that Back returns to the lobby.
  const refused = await session.open(op, details);
  if (refused) {
    history.replaceState(null, "", location.pathname);
    showLobby();
    lobbyReply.show("wrong", refused);
  } else if (session.screen) {
    show("game");
    scrollTo(0, 0);
    session.board.focus();
  }
}

function showLobby() {
  session.stop();
  show("lobby");
  const when = new Intl.DateTimeFormat(html.lang, { dateStyle: "medium", timeStyle: "short" });
  const row = /** @type {HTMLTemplateElement} */ (one("#saved-game")).content;
  const rows = savedGames().map(({ id, players, over, time }) => {
    const copy = /** @type {DocumentFragment} */ (row.cloneNode(true));
    one("a", copy).setAttribute("href", `#game=${id}`);
    one("b", copy).append(words(over ? "lobby.finished" : "lobby.continue"));
    one("small", copy).textContent = `${players.join(", ")} · ${when.format(Math.min(Math.abs(time), Date.now()))}`;
    one("button", copy).dataset.forget = id;
    return copy;
  });
  one("#saved-games").replaceChildren(...rows);
}

function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const game = savedGames().find(({ id }) => id === asked.get("game"));
  const link = asked.get("record");
  if (link !== null) begin("play.visit", { link, at: asked.get("at"), seats: asked.get("seats") ?? "" });
  else if (game) begin("play.resume", { saved: game.saved }, new Slot(game.id, game.stamp));
  else showLobby();
}

/** @param {File} file */
async function base64(file) {
  // One byte past the limit is enough for the engine to refuse it.
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  begin("play.new", { form: chosen() });
});
one("#open-record").addEventListener("submit", (event) => {
  event.preventDefault();
  begin("play.visit", { text: /** @type {HTMLTextAreaElement} */ (one("#record-text")).value.slice(0, MAX_BYTES + 1) });
});
one("#record-file").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.files?.length) begin("play.visit", { file: await base64(input.files[0]) });
  input.value = "";
});
onPress(lobby, "[data-forget]", ({ dataset }) => {
  if (!confirm(plain(words("lobby.forget-sure")))) return;
  forget(dataset.forget ?? "");
  showLobby();
  all("a, button", lobby)[0].focus();
});
onPress(document, "#leave", () => {
  history.pushState(null, "", location.pathname);
  showLobby();
  one("button", form).focus();
});
onPress(document, "#download", () => download(`${html.dataset.game}.txt`, session.record));
onPress(document, "#share", async () => {
  const screen = await session.send("play.link");
  if (!screen) return;
  const field = /** @type {HTMLInputElement} */ (one("#sharing input"));
  field.value = new URL(`#${screen.link}`, location.href).href;
  one("#sharing").hidden = false;
  field.select();
  const copied = () => session.box.show("right", words("lobby.copied"));
  navigator.clipboard?.writeText(field.value).then(copied, () => field.focus());
});
onPress(session.element, "[data-practise]", practise);
addEventListener("hashchange", follow);

follow();
