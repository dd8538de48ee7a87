// Gives the present learner her own face, wherever a picture on the page has her.

import { headOf } from "../storage/faces.js";
import { learnerId, onLearnerChange } from "../storage/learners.js";

/**
 * @param {ParentNode | null} face A face, or anything whose first shape is a head.
 * @param {string} head
 */
export function setHead(face, head) {
  face?.querySelector("use")?.setAttribute("href", `#face-${head}`);
}

const show = () => setHead(document.querySelector("#face-learner"), headOf(learnerId()));

onLearnerChange(show);
show();
