// The lobby's list of saved games. It needs no Python.

import { forget, savedGames } from "../storage/saved-games.js";
import { all, html, isShown, one, onPress, plain, readable, words } from "../ui/dom.js";
import { setHead } from "../ui/faces.js";

const FINISHED_SHOWN = 5; // The rest are collapsed.

const list = one("#saved-games");
const when = new Intl.DateTimeFormat(html.lang, {
  month: html.lang === "ja" ? "numeric" : "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
/** @type {string[]} The word for "you" in every language, since a game may have been begun in another. */
const YOU = JSON.parse(list.dataset.you ?? "");

/**
 * Returns the text for the page's language. Stored text has no readings, so it is in kana unless the reader has
 * chosen kanji.
 * @template T
 * @param {Record<string, T>} [texts]
 */
function inWriting(texts) {
  return (html.dataset.reading !== "kanji" && texts?.[`${html.lang}-kana`]) || texts?.[html.lang];
}

/** @param {string} selector */
function copyOf(selector) {
  return /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (one(selector)).content.cloneNode(true));
}

/**
 * @param {ReturnType<typeof savedGames>[number]} game
 * @param {number} seat
 */
function playerOf({ players, saved, glance: summary }, seat) {
  const copy = copyOf("#saved-player");
  const kind = saved.seats?.[seat];
  const isYou = seat === players.findIndex((name) => YOU.includes(name));
  const person = isYou ? "learner" : `friend${seat}`;
  setHead(copy, summary?.heads?.[seat] ?? (kind && kind !== "person" ? kind : person));
  one("bdi", copy).textContent = isYou ? plain(words("lobby.you")) : players[seat];
  one("small", copy).textContent = inWriting(summary?.scores)?.[seat] ?? "";
  return copy;
}

/** @param {ReturnType<typeof savedGames>[number]} game An older save has no summary. */
function rowOf(game) {
  const { id, players, over, time, glance: summary } = game;
  const copy = copyOf("#saved-game");
  one("a", copy).setAttribute("href", `#game=${id}`);
  one("li", copy).classList.toggle("finished", over);
  one(".title b", copy).append(words(over ? "lobby.finished" : "lobby.continue"));
  if (summary) one(".title > span", copy).append(words("play.hand-number", { n: summary.hand }));
  one("time", copy).textContent = when.format(Math.min(Math.abs(time), Date.now()));
  one(".players", copy).append(...players.map((_, seat) => playerOf(game, seat)));
  one(".latest", copy).textContent = (!over && inWriting(summary?.latest)) || "";
  one("button", copy).dataset.forget = id;
  return copy;
}

export function listSavedGames() {
  const games = savedGames();
  const older = games.filter(({ over }) => over).slice(FINISHED_SHOWN);
  one(":scope > ul", list).replaceChildren(...games.filter((game) => !older.includes(game)).map(rowOf));
  one("details ul", list).replaceChildren(...older.map(rowOf));
  one("details summary", list).replaceChildren(words("lobby.older", { n: older.length }));
  one("details", list).hidden = !older.length;
}

onPress(list, "#forget-older", () => {
  const ids = all("details [data-forget]", list).map(({ dataset }) => dataset.forget ?? "");
  if (!confirm(readable(words("lobby.forget-older-sure", { n: ids.length })))) return;
  for (const id of ids) forget(id);
  listSavedGames();
  one("[data-seats]").focus();
});

addEventListener("respelt", listSavedGames);
// A game that is listed as finished may have been taken up again in another tab, and must not be deleted as such.
for (const change of ["storage", "pageshow"]) addEventListener(change, () => isShown(list) && listSavedGames());
