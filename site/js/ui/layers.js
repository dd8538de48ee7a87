// What lies over a page: a dialog or a sheet. Each has an entry in the history, so that Back closes it and no more.

import { randomInt } from "./dom.js";

/** @type {{id: number, close: () => void, entered: boolean}[]} The topmost last. */
const layers = [];
/** @type {Promise<unknown>} The history moves in its own time, so changes to it wait for one another. */
let changes = Promise.resolve();

/** @param {number} entries */
function goBack(entries) {
  return new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.go(-entries);
  });
}

/** @param {number} at Closes that layer, and all above it. */
function closeFrom(at) {
  const closed = at < 0 ? [] : layers.splice(at).reverse();
  for (const layer of closed) layer.close();
  return closed.length;
}

/**
 * @param {() => void} close Takes the layer off the page.
 * @returns {() => void} Closes it, as Back would.
 */
export function openLayer(close) {
  const layer = { id: randomInt(), close, entered: false };
  layers.push(layer);
  const ids = layers.map(({ id }) => id);
  changes = changes.then(() => {
    history.pushState({ layers: ids }, "");
    layer.entered = true;
  });
  return () => {
    const entries = closeFrom(layers.indexOf(layer));
    if (entries) changes = changes.then(() => goBack(entries));
  };
}

/** @param {HTMLDialogElement} dialog */
export function showDialog(dialog) {
  dialog.showModal();
  const dismiss = openLayer(() => dialog.close());
  dialog.addEventListener("close", dismiss, { once: true });
  return dismiss;
}

/** Resolves to whether the page's own entry is the present one, so that its address may be changed. */
export async function uncovered() {
  await changes;
  return !layers.length;
}

/** A reload closes the layers, and would leave their entries for Back to step through. */
export function dropLeftEntries() {
  const entries = history.state?.layers?.length;
  if (entries) changes = changes.then(() => goBack(entries));
}

addEventListener("popstate", ({ state }) => {
  closeFrom(layers.findIndex(({ id, entered }) => entered && !state?.layers?.includes(id)));
});
