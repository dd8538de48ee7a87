// The shapes that pictures refer to, for a page that does not come with all of them.

import { fetchData } from "./data-file.js";
import { all, one } from "./dom.js";
import { showOwnFace } from "./faces.js";

let hasAll = false;

/** Resolves to whether the page now has all. */
export async function loadShapes() {
  const shapes = await fetchData(one("[data-shapes]").dataset.shapes ?? "");
  if (shapes && !hasAll) {
    hasAll = true;
    const [first, ...others] = all(".sprite");
    for (const sprite of others) sprite.remove();
    first.outerHTML = shapes;
    showOwnFace();
  }
  return Boolean(shapes);
}
