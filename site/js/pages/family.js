// Who is learning: switch, add, rename, reset, export and import.

import {
  become,
  learnerId,
  learnerName,
  learners,
  onLearnerChange,
  ownName,
  tellOfChange,
} from "../storage/learners.js";
import { names, remove } from "../storage/store.js";
import { chance, one, onPress, readable, words } from "../ui/dom.js";
import "./course.js";

const panel = /** @type {HTMLDetailsElement} */ (one("#family"));
const chooser = /** @type {HTMLSelectElement} */ (one("select", panel));
const nameField = /** @type {HTMLInputElement} */ (one("[name=name]", panel));

/** @param {string} id */
const called = (id) => learnerName(id) || readable(words("family.unnamed", { n: 1 }));

let shown = ""; // So that another tab's progress does not close the menu, or undo a name that is being typed.

function show() {
  const { list } = learners.read();
  const showing = JSON.stringify([learnerId(), list.map(({ id, name }) => [id, name])]);
  if (showing === shown) return;
  shown = showing;
  chooser.replaceChildren(...list.map(({ id }) => new Option(called(id), id, false, id === learnerId())));
  nameField.value = list[chooser.selectedIndex]?.name ?? "";
  one("summary b", panel).textContent = learnerName();
  one("#export-one").replaceChildren(words("family.export-one", { name: learnerName() }));
  for (const id of ["#remove-learner", "#export-one"]) one(id).hidden = list.length < 2;
}

/** @param {string} question */
function eraseIfSure(question) {
  if (!confirm(readable(words(question, { name: called(learnerId()) })))) return false;
  for (const name of names(ownName(""))) remove(name);
  return true;
}

async function transfer() {
  return await import("./family-transfer.js");
}

chooser.addEventListener("change", () => become(chooser.value));
nameField.addEventListener("change", () => {
  learners.update(({ list }) => {
    // Under a new name this may be another child, so an import must ask again.
    const learner = list.find(({ id }) => id === learnerId());
    if (learner) Object.assign(learner, { name: nameField.value.trim(), aliases: undefined });
  });
  tellOfChange();
});
onPress(document, ".who", () => {
  panel.open = true;
  panel.scrollIntoView();
  chooser.focus({ preventScroll: true });
});
onPress(panel, "#add-learner", () => {
  const id = chance().toString(36);
  learners.update(({ list }) => list.push({ id, name: "" }));
  become(id);
  nameField.focus();
});
onPress(panel, "#reset", () => eraseIfSure("family.reset-sure") && tellOfChange());
onPress(panel, "#remove-learner", () => {
  const gone = learnerId();
  if (!eraseIfSure("family.remove-sure")) return;
  become(learners.read().list.find(({ id }) => id !== gone)?.id ?? gone);
  learners.update((data) => {
    data.list = data.list.filter(({ id }) => id !== gone || id === data.current);
  });
  tellOfChange();
  chooser.focus();
});
onPress(panel, "#export, #export-one", async ({ id }) => (await transfer()).takeOut(id === "export"));
one("#import").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (file) await (await transfer()).bringIn(file);
  input.value = "";
});

onLearnerChange(show);
show();
