// Puzzles on paper. The address lists the very puzzles, so a link gives the same sheet even after the bank has grown.

import { all, one, randomInt, words } from "../ui/dom.js";
import { workAddress } from "../work/links.js";
import { drawPuzzle, listed, matching, themes } from "./puzzle-bank.js";

/** @typedef {import("./puzzle-bank.js").Listed} Listed */

const form = /** @type {HTMLFormElement} */ (one("#order"));
const boxes = /** @type {HTMLInputElement[]} */ (all("[name=themes]", form));
const tier = /** @type {RadioNodeList} */ (form.elements.namedItem("tier"));
const number = /** @type {HTMLInputElement} */ (one("[name=number]", form));
const MOST = Number(number.max);
const paper = one("#paper");
let seed = "1";
/** @type {Listed[]} */
let wanted = [];

/**
 * Returns a hash: FNV-1a, with a last stir so that texts which end alike do not sort alike.
 * @param {string} text
 */
function scramble(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0;
}

/**
 * Returns four digits. The same code on a sheet and on its key keeps a class's piles apart.
 * @param {Listed[]} entries
 */
const codeOf = (entries) => String(scramble(entries.map(({ id }) => id).join()) % 10_000).padStart(4, "0");

const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);

/** The themes take turns, and the easier tiers are printed first. */
function choose() {
  number.value = String(Math.min(Math.max(Math.round(Number(number.value)), 1), MOST));
  /** @param {Listed} puzzle */
  const luck = ({ id }) => scramble(`${seed}/${id}`);
  const turns = ticked().flatMap((theme) =>
    matching([theme], tier.value)
      .sort((a, b) => luck(a) - luck(b))
      .map((puzzle, turn) => ({ puzzle, turn })),
  );
  turns.sort((a, b) => a.turn - b.turn || scramble(seed + a.puzzle.theme) - scramble(seed + b.puzzle.theme));
  const chosen = turns.slice(0, Number(number.value)).map(({ puzzle }) => puzzle);
  chosen.sort((a, b) => a.tier - b.tier);
  const address = { themes: ticked().join("."), tier: tier.value, number: number.value, seed };
  history.replaceState(
    null,
    "",
    `#${new URLSearchParams({ ...address, puzzles: chosen.map(({ id }) => id).join(".") })}`,
  );
  show(chosen, chosen.length < Number(number.value) ? words("worksheet.few", { n: chosen.length }) : null);
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  form.reset();
  const named = address.get("themes")?.split(".") ?? themes;
  for (const box of boxes) box.checked = named.includes(box.value);
  tier.value = address.get("tier") ?? "";
  number.value = String(Number(address.get("number")) || number.defaultValue);
  seed = address.get("seed") ?? "1";
  const ids = [...new Set(address.get("puzzles")?.split(".").filter(Boolean))].slice(0, MOST);
  if (!ids.length) return choose();
  const found = ids.flatMap((name) => listed.find(({ id }) => id === name) ?? []);
  show(found, found.length < ids.length ? words("worksheet.lost", { n: ids.length - found.length }) : null);
}

/**
 * @param {Listed[]} entries
 * @param {HTMLElement | null} shortfall
 */
async function show(entries, shortfall) {
  wanted = entries;
  paper.setAttribute("aria-busy", "true");
  one("[data-print]").setAttribute("aria-disabled", "true"); // Or it would print the sheet before, or none.
  const puzzles = (await Promise.all(entries.map(drawPuzzle))).flatMap((puzzle) => puzzle ?? []);
  if (wanted !== entries) return;
  one("#shortfall").replaceChildren(shortfall ?? "");
  const work = { title: `No. ${codeOf(entries)}`, items: entries.map(({ id }) => `p:${id}`) };
  one("#on-screen").setAttribute("href", entries.length ? workAddress(work).href : "../");
  one("#shortfall").hidden = !shortfall;
  paper.hidden = !entries.length || puzzles.length < entries.length;
  one("[data-print]").setAttribute("aria-disabled", String(paper.hidden));
  one("#questions").replaceChildren(...puzzles.map((puzzle, at) => question(puzzle, entries[at])));
  one("#answers").replaceChildren(
    ...puzzles.map(({ solution }) => Object.assign(document.createElement("li"), { innerHTML: solution })),
  );
  for (const place of all(".code")) place.textContent = work.title;
  paper.removeAttribute("aria-busy");
}

/**
 * @param {import("../python/protocol.js").DrawnPuzzle} puzzle
 * @param {Listed} entry
 */
function question(puzzle, { id, tier }) {
  const template = /** @type {HTMLTemplateElement} */ (one("#question")).content;
  const item = /** @type {HTMLElement} */ (one("li", template).cloneNode(true));
  item.dataset.id = id;
  one(".asks", item).innerHTML = `${puzzle.prompt} <small>${"★".repeat(tier)}</small>`;
  one(".board", item).innerHTML = puzzle.printed;
  const label = one(".whose", item);
  label.remove();
  all(".hand", item)[0]?.prepend(label);
  one(".rules", item).innerHTML = puzzle.rules;
  one(".blank", item).innerHTML = puzzle.blank;
  return item;
}

form.addEventListener("change", choose);
form.addEventListener("submit", (event) => event.preventDefault());
one("#others").addEventListener("click", () => {
  seed = String(randomInt());
  choose();
});
addEventListener("hashchange", followAddress);
followAddress();
