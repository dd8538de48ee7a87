// As much of a browser as the site's storage needs: tabs that share localStorage, each running its own copy of the
// site's modules. Only the page (ui/dom.js) and Python (python/engine.js) are stood in for. A wording is its key
// followed by its details.

import { readFileSync } from "node:fs";
import vm from "node:vm";
import * as fflate from "fflate";

const SCRIPTS = new URL("../../site/js/", import.meta.url);
export const PREFIX = "asobikata:/site/:";
const PARTS = [
  "pages/family-transfer",
  "storage/import",
  "storage/device",
  "storage/family-file",
  "storage/helper-sheet",
  "storage/learner-list",
  "storage/learners",
  "storage/own-puzzles",
  "storage/progress",
  "storage/reading",
  "storage/rivals",
  "storage/rule-sets",
  "storage/saved-games",
  "storage/store",
  "storage/drafts",
  "storage/tries",
  "ui/sealed",
  "work/class-results",
  "work/links",
  "work/marks",
  "work/pasted-results",
  "work/pupil",
  "work/written",
];
const sources = new Map();
let nextInt = 1_000_000;

/** Like a browser's, it lets a value shrink even when it is full. */
function storage(isFull, onChange) {
  const items = Object.create({
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem(key, text) {
      if (isFull() && text.length > (items.getItem(key)?.length ?? -1))
        throw new DOMException("", "QuotaExceededError");
      items[key] = text;
      onChange();
    },
    removeItem(key) {
      delete items[key];
      onChange();
    },
  });
  return items;
}

/** The helper's Python, cut down: "start" begins a sheet, and any other tap is an entry. */
async function takeTaps(_, { stored }) {
  const helper = structuredClone(stored);
  for (const { press, at, form } of helper.taps.splice(0)) {
    if (press === "start") {
      helper.older = [...(helper.older ?? []), helper.sheet].filter(Boolean);
      helper.sheet = { names: [form.name], options: {}, began: at, entries: [], undone: [] };
    } else helper.sheet.entries.push([press]);
  }
  return { stored: helper };
}

function needsAPage() {
  throw new Error("This needs a real page: test it in tests/e2e/.");
}

/** An element in which a script gathers wordings for one notice. */
class Report {
  lines = [];

  append(...parts) {
    this.lines.push(...parts.filter((part) => part.trim()));
  }
}

export class Browser {
  isFull = false;
  changes = 0;
  localStorage = storage(
    () => this.isFull,
    () => this.changes++,
  );

  async newTab() {
    const tab = new Tab(this);
    await tab.load();
    return tab;
  }

  /** The data that is really stored under a name. */
  stored(name) {
    return JSON.parse(this.localStorage.getItem(PREFIX + name) ?? "{}").data;
  }
}

class Tab {
  notices = [];
  #sessionStorage = storage(
    () => false,
    () => {},
  );
  #listeners = [];
  #mustReload = false;

  constructor(browser) {
    this.browser = browser;
  }

  /** Leaves the page, if there is one, for a new one. `site` then has all that the modules export. */
  async load() {
    for (const [type, listener] of this.#listeners) if (type === "pagehide") listener({});
    [this.#listeners, this.#mustReload] = [[], false];
    const context = vm.createContext({
      ...{ DOMException, TextDecoder, TextEncoder, URL, atob, btoa },
      localStorage: this.browser.localStorage,
      sessionStorage: this.#sessionStorage,
      navigator: {},
      document: { createElement: () => new Report() },
      location: { href: "http://127.0.0.1/site/en/", pathname: "/site/en/", reload: () => (this.#mustReload = true) },
      addEventListener: (type, listener) => this.#listeners.push([type, listener]),
      removeEventListener: (type, listener) => {
        this.#listeners = this.#listeners.filter((one) => one[0] !== type || one[1] !== listener);
      },
    });
    const standIns = {
      "ui/dom.js": {
        html: { lang: "en", dataset: { game: "fives" } },
        root: new URL("http://127.0.0.1/site/"),
        randomInt: () => nextInt++,
        notify: (said) => this.notices.push(...(said instanceof Report ? said.lines : [said])),
        words: (key, details = {}) => [key, ...Object.values(details)].join(" "),
        one: needsAPage,
        download: needsAPage,
        readable: (key) => key,
      },
      "python/engine.js": { ask: takeTaps },
      fflate,
    };
    this.site = await evaluate(PARTS.map((name) => `export * from "./${name}.js";`).join(""), context, standIns);
  }

  /** Whether the browser would ask before it closed the tab, or followed a link to that address. */
  asksBeforeLeaving(href) {
    let asks = false;
    const link = href && { href };
    const event = { timeStamp: 0, target: { closest: () => link }, preventDefault: () => (asks = true) };
    const [onClick, onUnload] = ["click", "beforeunload"].map((type) => this.#listeners.find((one) => one[0] === type));
    for (const heard of [onClick, onUnload]) heard?.[1](event);
    return asks;
  }

  /** Tells the page that another tab has written. A page in the back/forward cache never hears of it. */
  async hear() {
    for (const [type, listener] of this.#listeners) if (type === "storage") listener({});
    if (this.#mustReload) await this.load();
  }
}

async function evaluate(code, context, standIns) {
  const modules = new Map();
  const made = (identifier) => {
    const standIn = standIns[identifier.slice(SCRIPTS.href.length)];
    if (!standIn) {
      if (!sources.has(identifier)) sources.set(identifier, readFileSync(new URL(identifier), "utf-8"));
      return new vm.SourceTextModule(sources.get(identifier), { context, identifier });
    }
    const fill = () => {
      for (const [name, value] of Object.entries(standIn)) module.setExport(name, value);
    };
    const module = new vm.SyntheticModule(Object.keys(standIn), fill, { context, identifier });
    return module;
  };
  const entry = new vm.SourceTextModule(code, { context, identifier: SCRIPTS.href });
  await entry.link((specifier, from) => {
    const { href } = new URL(specifier, specifier.startsWith(".") ? from.identifier : SCRIPTS);
    if (!modules.has(href)) modules.set(href, made(href));
    return modules.get(href);
  });
  await entry.evaluate();
  return entry.namespace;
}

/** Data from a tab, as this realm's own, so that it can be compared. */
export const plain = (data) => JSON.parse(JSON.stringify(data));

/** Returns as much of a `File` as an import reads. */
export const fileOf = (text) => ({ size: text.length, text: async () => text });

/** Imports an exported file, taking nobody in it for a learner who merely has the same name. */
export async function importInto({ site }, text) {
  const { learners, device } = await site.readFamilyFile(fileOf(text));
  const known = await site.matchLearners(learners, async () => false);
  const results = learners.map((exported) => site.importLearner(exported, known.get(exported)));
  return { results, device: Object.entries(device).map(([name, stored]) => site.addToDevice(name, stored)) };
}

/** Saves a game as the play page does after each move. */
export function keepGame(slot, record, over = false) {
  slot.keep({ saved: { seats: ["person", "easy"] }, players: ["You", "Mimi"], over }, record);
}
