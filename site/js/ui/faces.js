// Changes faces, and gives the present learner her own, wherever a picture on the page has her.

import { headOf } from "../storage/faces.js";
import { learnerId, onLearnerChange } from "../storage/learners.js";

/**
 * @param {ParentNode | null} face A face, or anything whose first shape is a head.
 * @param {string} head
 */
export function setHead(face, head) {
  face?.querySelector("use")?.setAttribute("href", `#face-${head}`);
}

/**
 * @param {Element} face
 * @param {string} mood
 */
export function setMood(face, mood) {
  face.children[1].setAttribute("href", `#mood-${mood}`);
}

/** @param {Element} face */
export const moodOf = (face) => face.children[1].getAttribute("href")?.replace("#mood-", "") ?? "calm";

export const showOwnFace = () => setHead(document.querySelector("#face-learner"), headOf(learnerId()));

onLearnerChange(showOwnFace);
showOwnFace();
