// The button that reads the page's words aloud. It uses only a voice on the device, so no text ever leaves it.

import { html, one } from "./dom.js";

const button = one("#read-aloud");
const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {SpeechSynthesisUtterance[]} Held until they end, or a browser may drop them and their events. */
let queued = [];
/** @type {(() => void) | undefined} Reads what there is to read, if that was asked for and nothing has stopped it. */
let readAgain;

/** A child who listens to one beat of a demonstration is read the next as well. */
export function readOn() {
  silence();
  readAgain?.();
}

export function stopReading() {
  readAgain = undefined;
  silence();
}

function silence() {
  if (!queued.length) return;
  queued = [];
  speech?.cancel();
  button.setAttribute("aria-pressed", "false");
}

/** @param {SpeechSynthesisUtterance[]} utterances */
function read(utterances) {
  queued = utterances;
  if (!queued.length) return;
  one("#announcer").replaceChildren(); // A screen reader has no need to say it too.
  button.setAttribute("aria-pressed", "true");
  for (const utterance of queued) {
    utterance.onend = () => utterance === queued.at(-1) && silence();
    utterance.onerror = () => queued.includes(utterance) && stopReading();
    speech?.speak(utterance);
  }
}

/** @param {() => Element[]} parts What there is to read now, in order. */
export function offerReading(parts) {
  if (!speech) return;
  /** @type {typeof import("./speaker.js") | undefined} Loaded beforehand: a phone speaks only straight after a tap. */
  let speaker;
  async function lookForVoice() {
    try {
      if (speech?.getVoices().length) {
        const loaded = await import("./speaker.js");
        await loaded.loadGameSpeech();
        speaker = loaded;
      }
    } catch {
      // The page does without, as it does with no voice.
    }
    button.hidden = !speaker?.voiceFor(html.lang);
  }
  lookForVoice();
  // Voices can arrive late. Before version 16, Safari has no event to say so.
  if (speech.addEventListener) speech.addEventListener("voiceschanged", lookForVoice);
  else setTimeout(lookForVoice, 1000);
  button.addEventListener("click", () => {
    if (queued.length) return stopReading();
    readAgain = () => read(speaker?.utterancesOf(parts()) ?? []);
    readAgain();
  });
  // These lead away from the words that are being read.
  addEventListener("click", ({ target, defaultPrevented }) => {
    const pressed = /** @type {Element} */ (target).closest("a, [data-practise], [data-print]");
    if (pressed && !defaultPrevented) stopReading();
  });
  addEventListener("pagehide", stopReading);
  document.addEventListener("visibilitychange", stopReading);
}
