// The list of a rules page's questions is open where it has a column of its own.

import { one } from "../ui/dom.js";

one(".contents details").toggleAttribute("open", getComputedStyle(one(".contents")).position === "sticky");
