// A pupil's result card.

import { html, one, plain, words } from "../ui/dom.js";
import { ShareBox } from "../ui/share-box.js";
import { countOf, HELPED, MARKS, resultAddress } from "./links.js";

const card = one("#result-card");
const share = new ShareBox(one(".share-box", card));

/** @param {import("./links.js").Result} result */
export function showCard(result) {
  const { title, name, marks, time } = result;
  const done = countOf(marks, HELPED);
  one(".pupil", card).textContent = name;
  one(".of-work", card).textContent = title;
  one(".score", card).replaceChildren(words("work.score", { n: done, of: marks.length }));
  one(".result", card).classList.toggle("whole", done === marks.length);
  one(".when", card).textContent = new Date(time * 1000).toLocaleString(html.lang, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const signs = [...marks].map((mark) => {
    const { sign, key } = MARKS[Number(mark)];
    const shown = Object.assign(document.createElement("b"), { textContent: sign });
    shown.setAttribute("role", "img");
    shown.setAttribute("aria-label", plain(words(key)));
    const item = document.createElement("li");
    item.append(shown);
    return item;
  });
  one(".marks", card).replaceChildren(...signs);
  share.show(resultAddress(result));
}
