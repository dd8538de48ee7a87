// The lessons that are written on this device. Each is a stored value of its own, `draft:GAME:ID`.

import { html, randomInt } from "../ui/dom.js";
import { requestPersistence } from "./persistence.js";
import { names, remove, StoredValue } from "./store.js";

/** @typedef {Record<string, string>} Texts A lesson's Markdown, by language. */
/** @typedef {{texts: Texts, title: string, time: number}} Draft */

/** @param {string} id */
const nameOf = (id, game = html.dataset.game) => `draft:${game}:${id}`;

/** @param {string} name */
const stored = (name) => new StoredValue(name, () => /** @type {Draft | null} */ (null));

/**
 * @param {Texts | undefined} one
 * @param {Texts} other
 */
const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Returns those of all games, the latest first. */
export function allDrafts() {
  const drafts = names("draft:").flatMap((name) => {
    const [[, game, id], draft] = [name.split(":"), stored(name).read()];
    return draft ? [{ ...draft, game, id }] : [];
  });
  return drafts.sort((one, other) => other.time - one.time);
}

export const draftsOfGame = () => allDrafts().filter(({ game }) => game === html.dataset.game);

/**
 * Returns the id of a draft with these texts, which is made if there is none.
 * @param {Texts} texts
 */
export function draftOf(texts) {
  const slot = new DraftSlot(draftsOfGame().find((draft) => areSame(draft.texts, texts))?.id ?? "");
  if (!slot.id) slot.keep(texts);
  return slot.id;
}

/** @param {string} id */
export const deleteDraft = (id) => remove(nameOf(id));

/** Where this tab keeps the draft that it has open. */
export class DraftSlot {
  /** @type {Texts | undefined} What this tab last read or wrote. */
  texts;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.catchUp();
  }

  get #value() {
    return stored(nameOf(this.id));
  }

  /** Takes what another tab has written. Returns whether that is anything new. */
  catchUp() {
    const draft = this.id ? this.#value.read() : null;
    if (!draft || areSame(this.texts, draft.texts)) return false;
    this.texts = draft.texts;
    return true;
  }

  /**
   * If another tab has written meanwhile, both go on as drafts of their own, and this one has a new `id`.
   * @param {Texts} texts
   */
  keep(texts) {
    const before = this.id ? this.#value.read() : null;
    if (!this.id || (before && !areSame(this.texts, before.texts))) this.id = randomInt().toString(36);
    this.texts = texts;
    requestPersistence();
    this.#value.write({ texts, title: before?.title ?? "", time: Date.now() });
  }

  /** @param {string} title For the list. Only Python reads it from the text. */
  keepTitle(title) {
    const draft = this.#value.read();
    if (draft && draft.title !== title && areSame(this.texts, draft.texts)) this.#value.write({ ...draft, title });
  }
}
