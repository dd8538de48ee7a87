// Her drafts of this game, and the saved games that could become one. It needs no Python.

import { deleteDraft, draftsOfGame } from "../storage/drafts.js";
import { savedGames } from "../storage/saved-games.js";
import { html, isShown, one, onPress, readable, words } from "../ui/dom.js";

const MOST_GAMES = 8;

const saved = one("#saved");
const when = new Intl.DateTimeFormat(html.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {{title: string}} draft */
const titleOf = ({ title }) => title || readable(words("write.new-title"));

export function listDrafts() {
  const row = one("li", /** @type {HTMLTemplateElement} */ (one("template", saved)).content);
  const rows = draftsOfGame().map((draft) => {
    const copy = /** @type {HTMLElement} */ (row.cloneNode(true));
    one("a", copy).setAttribute("href", `#draft=${draft.id}`);
    one("b", copy).textContent = titleOf(draft);
    one("small", copy).textContent = when.format(draft.time);
    one("button", copy).dataset.delete = draft.id;
    return copy;
  });
  one("ol", saved).replaceChildren(...rows);
  saved.hidden = !rows.length;

  // While a call awaits answers, its record would tell whether any can come.
  const games = savedGames().filter(({ saved }) => !saved.answering);
  const buttons = games.slice(0, MOST_GAMES).map(({ id, players, time }) => {
    const textContent = `${players.join(", ")} · ${when.format(Math.min(Math.abs(time), Date.now()))}`;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.dataset.savedGame = id;
    return button;
  });
  one("#games .stack").replaceChildren(...buttons);
}

onPress(saved, "[data-delete]", ({ dataset }) => {
  const draft = draftsOfGame().find(({ id }) => id === dataset.delete);
  if (draft && confirm(readable(words("write.delete-sure", { title: titleOf(draft) })))) deleteDraft(draft.id);
  listDrafts();
  one(saved.hidden ? "#starts h2" : "#saved h2").focus();
});
for (const change of ["storage", "pageshow"]) addEventListener(change, () => isShown(one("#drafts")) && listDrafts());
