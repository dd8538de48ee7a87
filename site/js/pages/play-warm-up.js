// Starts Python at once, without waiting for the rest of the play page and its scripts.

import { warmUp } from "../python/engine.js";

warmUp("play.ready");
