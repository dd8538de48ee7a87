// Which of the device's voices reads. Safari marks them all as the default, and lists its joke voices first.

// By the end of the voice's URI, which stays the same when its name is translated, or else by its name.
const NOVELTIES = new Set(
  `albert badnews bahh bells boing bubbles cellos deranged fred goodnews hysterical jester junior kathy organ princess
  ralph superstar trinoids whisper wobble zarvox eddy flo grandma grandpa reed rocko sandy shelley`.split(/\s+/),
);

/** @param {SpeechSynthesisVoice} voice */
function isNovelty({ voiceURI = "", name = "" }) {
  const names = [voiceURI.slice(voiceURI.lastIndexOf(".") + 1), name.split(/[(（]/)[0]];
  return voiceURI.includes(".eloquence.") || names.some((each) => NOVELTIES.has(each.replace(/ /g, "").toLowerCase()));
}

/** @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.replace("_", "-").toLowerCase();

/**
 * Returns the voice that the reader has made the default, or else an ordinary one, in their own accent if there is one.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 */
export function chooseVoice(voices, language) {
  const own = voices.filter((each) => each.localService && tagOf(each).split("-")[0] === language);
  const defaults = voices.every((each) => each.default) ? [] : own.filter((each) => each.default);
  if (defaults.length === 1) return defaults[0];
  const ordinary = own.filter((each) => !isNovelty(each));
  return ordinary.find((each) => tagOf(each) === navigator.language.toLowerCase()) ?? ordinary.at(0);
}
