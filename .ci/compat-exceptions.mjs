// What compat.mjs lets through.

/** Files that count only once Python runs, and so need only the newer browsers. */
export const NEEDS_PYTHON =
  /\/(boot|download|editor-files|worker|wasm-gc|aside|position|position-editor|helper|write|(live|write)\/[\w-]+)\.(js|css)$/;

const NO_POINTER = "A phone has no pointer.";
const NO_FORCED_COLOURS = "A browser without it has no forced colours either.";
const ON_PAPER = "Paper gets the browser's own margins and breaks.";
const IN_A_GRID = "The data is for flex and block boxes; in a grid it is as old as grids.";
const ONE_SIZE = "A lesson keeps the phone's table, and a game needs a newer browser anyway.";
const ASKED_FIRST = "The code asks whether it is there.";

const NOT_THE_BROWSERS = "It is a member of something from Python.";
const CODEMIRROR = "It is a member of something from CodeMirror.";

/** Each with the reason why the site works without it. */
export const ALLOWED = {
  "cursor: pointer": NO_POINTER,
  "cursor: default": NO_POINTER,
  "(forced-colors)": NO_FORCED_COLOURS,
  "forced-color-adjust": NO_FORCED_COLOURS,
  "forced-color-adjust: none": NO_FORCED_COLOURS,
  "@page": ON_PAPER,
  "break-after: avoid": ON_PAPER,
  "place-content: start": IN_A_GRID,
  "ruby-align": "A short reading is spread over its kanji.",
  "ruby-align: center": "Likewise.",
  container: ONE_SIZE,
  "container: inline-size": ONE_SIZE,
  "@container": ONE_SIZE,
  "align-content: end": IN_A_GRID,
  "place-self: end": IN_A_GRID,
  "overscroll-behavior-x": "A slide from the very edge may go back a page.",
  "overscroll-behavior-x: none": "Likewise.",
  "navigator.wakeLock": ASKED_FIRST,
  "navigator.connection": ASKED_FIRST,
  CompressionStream: ASKED_FIRST,
  ".sameDocument": ASKED_FIRST,
  ".saveData": ASKED_FIRST,
  ".fullscreenEnabled": ASKED_FIRST,
  ".requestFullscreen": ASKED_FIRST,
  ".hand": NOT_THE_BROWSERS,
  ".destroy": NOT_THE_BROWSERS,
  ".when": NOT_THE_BROWSERS,
  ".annotation": CODEMIRROR,
  ".dispatch": CODEMIRROR,
  ".lines": CODEMIRROR,
  ".range": CODEMIRROR,
  ".remote": CODEMIRROR,
  ".path": "It is a member of a file in the service worker's list.",
  ".resultingClientId": "A page from the saved copy then asks the host for its pictures first.",
};
