// The page for an address that leads nowhere is written as the learner has chosen, too.

import { respell } from "../ui/spelling.js";

respell(document.documentElement).classList.remove("respelling");
