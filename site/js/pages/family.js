// Who is learning: switch, add, rename, reset, export and import.

import { addLearner, removeLearner, rename, resetProgress } from "../storage/learner-list.js";
import { become, learnerId, learnerName, learners, onLearnerChange, tellOfChange } from "../storage/learners.js";
import { one, onPress, readable, words } from "../ui/dom.js";
import { dropLeftEntries } from "../ui/layers.js";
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
  const name = list[chooser.selectedIndex]?.name ?? "";
  if (nameField.value.trim() !== name) nameField.value = name;
  one("summary b", panel).textContent = learnerName();
  one("#export-one").replaceChildren(words("family.export-one", { name: learnerName() }));
  for (const id of ["#remove-learner", "#export-one"]) one(id).hidden = list.length < 2;
}

/** @param {string} question */
const isSure = (question) => confirm(readable(words(question, { name: called(learnerId()) })));

async function transfer() {
  return await import("./family-transfer.js");
}

chooser.addEventListener("change", () => become(chooser.value));
// As she types. Were the page to change as the field loses the focus, it would do so under the next tap.
nameField.addEventListener("input", () => {
  rename(learnerId(), nameField.value.trim());
  tellOfChange();
});
onPress(document, ".who", () => {
  panel.open = true;
  panel.scrollIntoView();
  chooser.focus({ preventScroll: true });
});
onPress(panel, "#add-learner", () => {
  become(addLearner(""));
  nameField.focus();
});
onPress(panel, "#reset", () => isSure("family.reset-sure") && resetProgress(learnerId()));
onPress(panel, "#remove-learner", () => {
  if (!isSure("family.remove-sure")) return;
  removeLearner(learnerId());
  chooser.focus();
});
onPress(panel, "#export, #export-one", async ({ id }) => (await transfer()).exportProgress(id === "export"));
one("#import").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (file) await (await transfer()).importProgress(file);
  input.value = "";
});

onLearnerChange(show);
show();
dropLeftEntries();
