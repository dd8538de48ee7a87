// Runs before the first paint, so that the reader's settings never flash or move the page.

// These are imported only here, so that all three are joined into one plain script.
import "./open-step.js";
import "./tap-guard.js";

{
  const html = document.documentElement;
  html.classList.add("scripted"); // `@media (scripting)` needs Safari 17.
  const base = new URL(html.dataset.root ?? "", location.href).pathname;
  const stored = (/** @type {string} */ name) => {
    try {
      let key = `asobikata:${base}:${name}`;
      while (localStorage.getItem(`${key}~`) !== null) key += "~"; // Past what is damaged, as in store.js.
      return JSON.parse(localStorage.getItem(key) ?? "").data ?? {};
    } catch {
      return {}; // store.js tells the learner about storage that is refused or damaged.
    }
  };
  const settings = stored("settings");
  const learners = stored("learners");
  let learner = learners.current ?? "1";
  let ofLink;
  try {
    const ofThisTab = sessionStorage.getItem(`asobikata:${base}:learner`);
    if (learners.list?.some((/** @type {{id: string}} */ { id }) => id === ofThisTab)) learner = ofThisTab;
    ofLink = sessionStorage.getItem(`asobikata:${base}:learner:${learner}:reading`);
  } catch {
    // Then the device's will do.
  }
  const wishes = [
    new URLSearchParams(location.search).get("reading"),
    ofLink,
    stored(`learner:${learner}:reading`).reading,
    settings.furigana === false ? "kanji" : "ruby",
  ];
  html.dataset.reading = wishes.find((wish) => ["kana", "ruby", "kanji"].includes(wish));
  html.classList.toggle("respelling", html.dataset.reading === "kana" && html.lang === "ja");
  const isLesson = /\/(learn|write)\/./.test(location.pathname);
  html.classList.toggle("projected", isLesson && /[?&]project\b/.test(location.search));
  html.classList.toggle("previewed", isLesson && location.search === "?preview" && parent !== window);
  html.dataset.settings = Object.keys(settings)
    .filter((name) => settings[name] === true)
    .join(" ");
}
