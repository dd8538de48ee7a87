// Only under `asobikata serve`: reload when the site is rebuilt, and show the faults when it cannot be.

import { notify, one, root } from "../ui/dom.js";

const built = one("[data-built]").dataset.built;
let shown = "";

setInterval(async () => {
  const response = await fetch(new URL("live.txt", root)).catch(() => null);
  if (!response?.ok) return;
  const [version, ...lines] = (await response.text()).split("\n");
  if (version !== built) return location.reload();
  const faults = lines.join("\n");
  if (faults && faults !== shown) notify(Object.assign(document.createElement("samp"), { textContent: faults }));
  shown = faults;
}, 400);
