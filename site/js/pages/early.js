// Runs before the first paint, so that readings which are switched off never flash or move the page.
try {
  const base = new URL(document.documentElement.dataset.root ?? "", location.href).pathname;
  const settings = JSON.parse(localStorage.getItem(`asobikata:${base}:settings`) ?? "{}");
  if (settings.data?.furigana === false) document.documentElement.classList.add("no-furigana");
  if (settings.data?.fourColours === true) document.documentElement.classList.add("four-colours");
} catch {
  // store.js tells the learner about storage that is refused or damaged.
}
