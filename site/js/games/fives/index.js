// What Fives adds to the shared scripts.

import { hooks } from "../hooks.js";

const READABLE_HEIGHT = 130; // Pixels in which a layout of dominoes is still easy to read.

hooks.loadMotion = async () => await import("./motion.js");
hooks.loadSpeech = async () => await import("./speech.js");
hooks.isCramped = (view) => (view.querySelector(".fives > .middle")?.clientHeight ?? Infinity) < READABLE_HEIGHT;
