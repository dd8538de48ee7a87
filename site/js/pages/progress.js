// The page of progress: what to do next, each skill as a bed of flowers, the path, and the rivals.

import { growth, MOST_DAYS } from "../practice/growth.js";
import { learnerName, onLearnerChange, redrawForEachLearner } from "../storage/learners.js";
import { triesIn } from "../storage/tries.js";
import { all, html, one, words } from "../ui/dom.js";
import { showRivals } from "../ui/rivals.js";
import { lessonsOf, placeIn, resumeAt } from "./course-place.js";
import { offerTodaysFive } from "./course-today.js";
import { listed, skillOf } from "./puzzle-bank.js";

/** @import { Height } from "../practice/growth.js" */

/** @type {[from: number, picture: string, words: string][]} By the share of a skill's puzzles that she would solve. */
const STAGES = [
  [0.8, "flower", "progress.flower"],
  [0.55, "bud", "progress.bud"],
  [0.25, "leaves", "progress.leaves"],
  [0, "sprout", "progress.sprout"],
];
const [APART, SHORTEST, GROWS] = [30, 8, 40]; // In the units of a bed's picture.

const date = new Intl.DateTimeFormat(html.lang, { month: html.lang === "ja" ? "numeric" : "short", day: "numeric" });

/** @param {Height} height */
const stageAt = ({ share }) => STAGES.find(([from]) => share >= from) ?? STAGES[3];

/**
 * @param {HTMLElement} bed
 * @param {import("../practice/days.js").Try[]} tries
 */
function showSkill(bed, tries) {
  const isOfSkill = (/** @type {{theme: string}} */ { theme }) => skillOf[theme] === bed.dataset.skill;
  const [heights, tried] = [growth(listed.filter(isOfSkill), skillOf, tries), tries.filter(isOfSkill)];
  for (const [at, plant] of all(".plant", bed).entries()) {
    const height = heights[at];
    plant.style.display = height ? "" : "none";
    if (!height) continue;
    const tall = SHORTEST + GROWS * height.share;
    plant.setAttribute("transform", `translate(${APART * (at + (MOST_DAYS - heights.length + 1) / 2)} ${-tall})`);
    one("path", plant).setAttribute("d", `M0 0v${tall}`);
    one("use", plant).setAttribute("href", `#plant-${stageAt(height)[1]}`);
    one("text", plant).setAttribute("y", String(tall + 12));
    one("text", plant).textContent = height.time ? date.format(height.time) : "";
  }
  const [first, latest] = [heights[0], heights.at(-1)];
  const right = tried.filter((one) => one.right).length;
  one(".stage", bed).replaceChildren(words(latest ? stageAt(latest)[2] : "progress.seed"));
  one(".tally", bed).replaceChildren(latest ? words("progress.tally", { right, n: tried.length }) : "");
  one(".grown", bed).hidden = !latest || latest.share < first.share + 0.05;
}

function show() {
  one("#whose").textContent = learnerName();
  const tries = triesIn(html.dataset.game ?? "", listed);
  for (const bed of all("[data-skill]")) showSkill(bed, tries);

  const lessons = lessonsOf(one("[data-course]"));
  const onPath = lessons.filter(({ shortcut }) => !shortcut);
  for (const stop of all("[data-lesson]")) {
    stop.classList.toggle(
      "done",
      onPath.some(({ id, finished }) => finished && id === stop.dataset.lesson),
    );
  }
  const counts = { done: onPath.filter(({ finished }) => finished).length, lessons: onPath.length };
  one("#stamps").replaceChildren(words("course.stamps", counts));

  const place = lessons.length ? placeIn(lessons) : undefined;
  const isDue = offerTodaysFive();
  one("#next-lesson").hidden = isDue || !place;
  if (place) one("#next-lesson").setAttribute("href", resumeAt(place));
  one("#next-game").hidden = isDue || Boolean(place);
  for (const list of all("#next-game, .rivals")) showRivals(list);
}

redrawForEachLearner();
onLearnerChange(show);
show();
