// An open question lies over the game, so Back closes it and stays on the page.

import { dropLeftEntries, openLayer } from "../ui/layers.js";

/** @type {(() => void) | undefined} */
let dismiss;
let isOpen = false;

/**
 * @param {boolean} isAsking Whether a question is now on show.
 * @param {() => void} close Has Python close it.
 */
export function followQuestion(isAsking, close) {
  isOpen = isAsking;
  if (!isOpen) return dismiss?.();
  dismiss ??= openLayer(() => {
    dismiss = undefined;
    if (isOpen) close();
  });
}

dropLeftEntries();
