// Who is learning: switch, add, rename, reset, export and import.

import { become, learners, ownName, shelvesOf } from "../storage/learners.js";
import { isRecord, names, put, raw, remove, VERSION } from "../storage/store.js";
import { chance, download, notify, one, onPress, plain, words } from "../ui/dom.js";
import { showProgress } from "./course.js";

const MAX_BYTES = 10 * 1024 * 1024;

const panel = one("#family");
const chooser = /** @type {HTMLSelectElement} */ (one("select", panel));
const nameField = /** @type {HTMLInputElement} */ (one("[name=name]", panel));

function show() {
  const { list } = learners.read();
  const options = list.map(({ id, name }, at) => {
    const label = name || plain(words("family.unnamed", { n: at + 1 }));
    return new Option(label, id, false, shelvesOf(id) === ownName(""));
  });
  chooser.replaceChildren(...options);
  nameField.value = list[chooser.selectedIndex]?.name ?? "";
  one("summary b", panel).textContent = list.length > 1 || nameField.value ? currentName() : "";
  one("#remove-learner").hidden = list.length < 2;
  showProgress();
}

function currentName() {
  return chooser.selectedOptions[0]?.text ?? "";
}

/**
 * @param {string} name
 * @param {string} [id]
 */
function add(name, id = chance().toString(36)) {
  learners.update(({ list }) => list.push({ id, name }));
  become(id);
  show();
}

/** @param {string} question */
function eraseIfSure(question) {
  if (!confirm(plain(words(question, { name: currentName() })))) return false;
  for (const name of names(ownName(""))) remove(name);
  return true;
}

/**
 * An import is always another learner, so that it can overwrite nothing.
 * @param {File} file
 */
async function bringIn(file) {
  if (file.size > MAX_BYTES) return "family.too-big";
  let content;
  try {
    content = JSON.parse(await file.text());
  } catch {
    return "family.not-progress";
  }
  if (content?.asobikata > VERSION) return "family.newer";
  const shelves = isRecord(content?.shelves) ? Object.entries(content.shelves) : null;
  if (content?.asobikata !== VERSION || !shelves?.every(([, text]) => typeof text === "string")) {
    return "family.not-progress";
  }
  const id = chance().toString(36);
  const kept = shelves.map(([what, text]) => put(shelvesOf(id) + what, String(text)));
  add(typeof content.name === "string" ? content.name.slice(0, nameField.maxLength) : "", id);
  return kept.every(Boolean) ? "family.imported" : "family.imported-for-now";
}

chooser.addEventListener("change", () => {
  become(chooser.value);
  show();
});
nameField.addEventListener("change", () => {
  learners.update(({ list }) => {
    for (const learner of list) if (learner.id === chooser.value) learner.name = nameField.value.trim();
  });
  show();
});
onPress(panel, "#add-learner", () => {
  add("");
  nameField.focus();
});
onPress(panel, "#reset", () => eraseIfSure("family.reset-sure") && show());
onPress(panel, "#remove-learner", () => {
  if (!eraseIfSure("family.remove-sure")) return;
  const gone = chooser.value;
  become(learners.read().list.find(({ id }) => id !== gone)?.id ?? gone);
  learners.update((data) => {
    data.list = data.list.filter(({ id }) => id !== gone || id === data.current);
  });
  show();
  chooser.focus();
});
onPress(panel, "#export", () => {
  // Shelves go as the text that is stored, so that even a damaged one can be rescued.
  const shelves = Object.fromEntries(names(ownName("")).map((name) => [name.slice(ownName("").length), raw(name)]));
  download("asobikata-progress.json", JSON.stringify({ asobikata: VERSION, name: nameField.value, shelves }, null, 1));
});
one("#import").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.files?.length) notify(words(await bringIn(input.files[0])));
  input.value = "";
});

show();
