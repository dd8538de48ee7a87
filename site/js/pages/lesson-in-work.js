// A lesson that is part of set work (`?work=ID&at=N`): it says where it stands, and leads back.

import { one, words } from "../ui/dom.js";
import { readWork } from "../work/links.js";
import { pupilId, storedWork } from "../work/marks.js";

const address = new URLSearchParams(location.search);
const id = address.get("work") ?? "";
const { code } = storedWork(id).read();
const read = readWork(code);
const n = Number(address.get("at"));

if ("data" in read && read.data.items[n - 1]) {
  const list = `../../work/#work=${code}&by=${pupilId(id)}`;
  const nth = Object.assign(words("work.nth", { n, of: read.data.items.length }), { id: "nth", className: "pill" });
  const isLone = read.data.items.length === 1 && !read.data.title; // As when it came by its own link.
  if (!isLone) one(".top h1").after(nth);
  one(".top .up").setAttribute("href", list);
  one("#back").dataset.course = list;
  if (!one("#back").getAttribute("href")?.startsWith("#")) one("#back").setAttribute("href", list);
  one("#finish").setAttribute("href", `${list}&at=next&after=${n}`);
  one("#finish").replaceChildren(words(isLone ? "work.see-card" : "work.back"));
}
