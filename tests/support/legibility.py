"""What is wrong, for a child, with the Japanese on a page as it stands."""

_FAULTS = """() => {
  const faults = [], { reading } = document.documentElement.dataset;
  const kanji = (text) => text.match(/.{0,8}[\\u3400-\\u9fff々].{0,8}/g) ?? [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isSeen = (element) => element.checkVisibility() && !element.closest(".spoken");

  const fields = all("[placeholder]").map((one) => one.placeholder); // These cannot have readings.
  if (reading !== "kanji") faults.push(...fields.flatMap(kanji));
  if (reading === "kana") faults.push(...kanji(document.title), ...kanji(document.body.innerText));
  for (const small of all("rt").filter(isSeen)) {
    if (reading !== "ruby") faults.push(`a reading shows: ${small.textContent}`);
    if (parseFloat(getComputedStyle(small).fontSize) < 10) faults.push(`too small: ${small.textContent}`);
  }

  const blockOf = (element) => /^(inline|ruby|contents)$/.test(getComputedStyle(element).display)
    ? blockOf(element.parentElement) : element;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  const range = document.createRange();
  let last = null, before = "";
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    if (node instanceof Element) {
      if (node.matches("wbr, br, svg, img")) last = null;
      continue;
    }
    if (parent.closest("rt, svg") || !isSeen(parent)) continue;
    if (reading === "ruby" && !parent.matches("ruby")) faults.push(...kanji(node.data).map((text) => `bare: ${text}`));
    const block = blockOf(parent);
    for (let at = 0; at < node.length; at += 1) {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const { top, bottom } = range.getBoundingClientRect(), letter = node.data[at];
      const isLetter = /[ぁ-ヺー\\u3400-\\u9fff0-9]/.test(letter);
      if (isLetter && last?.block === block && top > last.middle) faults.push(`a line breaks at ${before}／${letter}`);
      last = isLetter && bottom > top ? { block, middle: (top + bottom) / 2 } : null;
      before = (before + letter).slice(-8);
    }
  }
  return [...new Set(faults)];
}"""


def illegible(page):
    """Kanji that the reader has not asked for, readings under 10 px, and lines that break inside a phrase."""
    return page.evaluate(_FAULTS)
