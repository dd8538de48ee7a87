// Turns parts of the page into utterances. It is loaded only on a device that has voices.

import { passagesOf } from "./speakable.js";
import { chooseVoice } from "./voices.js";

export { loadGameSpeech } from "./speakable.js";

const RATE = 0.9; // A little slow, for a child who follows the words.

/** @param {string} language */
export const voiceFor = (language) => chooseVoice(speechSynthesis.getVoices(), language);

/**
 * Returns an utterance for each passage in whose language the device has a voice.
 * @param {Element[]} parts
 */
export function utterancesOf(parts) {
  return parts.flatMap(passagesOf).flatMap(({ text, language }) => {
    const voice = voiceFor(language);
    return voice ? Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }) : [];
  });
}
