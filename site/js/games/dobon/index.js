// What Dobon adds to the shared scripts.

import { hooks } from "../hooks.js";

hooks.loadMotion = async () => await import("./motion.js");
hooks.loadSpeech = async () => await import("./speech.js");
