// Who is learning: switch, add, rename, reset, export and import.

import { chooseHead, headOf } from "../storage/faces.js";
import { addLearner, removeLearner, rename, resetProgress } from "../storage/learner-list.js";
import { become, learnerId, learnerName, learners, onLearnerChange, tellOfChange } from "../storage/learners.js";
import { all, one, onPress, readable, words } from "../ui/dom.js";
import { setHead } from "../ui/faces.js";
import { dropLeftEntries } from "../ui/layers.js";
import "./course.js";

const panel = /** @type {HTMLDetailsElement} */ (one("#family"));
const nameField = /** @type {HTMLInputElement} */ (one("[name=name]", panel));
const faces = /** @type {HTMLInputElement[]} */ (all("[name=face]", panel));

/** @param {string} id */
const called = (id) => learnerName(id) || readable(words("family.unnamed", { n: 1 }));

let shown = ""; // So that another tab's progress does not move the focus, or undo a name that is being typed.

/** @param {string} id */
function buttonFor(id) {
  const button = one("button", /** @type {HTMLTemplateElement} */ (one("#learner-button")).content).cloneNode(true);
  const made = /** @type {HTMLElement} */ (button);
  made.dataset.learner = id;
  made.setAttribute("aria-pressed", String(id === learnerId()));
  one("bdi", made).textContent = called(id);
  setHead(made, headOf(id));
  return made;
}

const focusLearner = () => one("[data-learner][aria-pressed=true]", panel).focus({ preventScroll: true });

function show() {
  const { list } = learners.read();
  const showing = JSON.stringify([learnerId(), list.map(({ id, name }) => [id, name, headOf(id)])]);
  if (showing === shown) return;
  shown = showing;
  for (const button of all("[data-learner]", panel)) button.remove();
  one("#add-learner").before(...list.map(({ id }) => buttonFor(id)));
  for (const face of faces) face.checked = face.value === headOf(learnerId());
  one(".who bdi").textContent = learnerName();
  const name = list.find(({ id }) => id === learnerId())?.name ?? "";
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

onPress(panel, "[data-learner]", ({ dataset }) => {
  become(dataset.learner ?? "");
  focusLearner();
});
one("#faces").addEventListener("change", () => {
  chooseHead(learnerId(), faces.find(({ checked }) => checked)?.value ?? "");
  tellOfChange();
});
// As she types. Were the page to change as the field loses the focus, it would do so under the next tap.
nameField.addEventListener("input", () => {
  rename(learnerId(), nameField.value.trim());
  tellOfChange();
});
onPress(document, ".who", () => {
  panel.open = true;
  panel.scrollIntoView();
  focusLearner();
});
onPress(panel, "#add-learner", () => {
  const taken = learners.read().list.map(({ id }) => headOf(id));
  const id = addLearner("");
  chooseHead(id, (faces.find(({ value }) => !taken.includes(value)) ?? faces[0]).value);
  become(id);
  nameField.focus();
});
onPress(panel, "#reset", () => isSure("family.reset-sure") && resetProgress(learnerId()));
onPress(panel, "#remove-learner", () => {
  if (!isSure("family.remove-sure")) return;
  removeLearner(learnerId());
  focusLearner();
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
