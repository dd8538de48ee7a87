// How good a learner is at each skill, on the scale of the puzzles' difficulty. It is worked out afresh from her tries.
//
// This is Elo's method. A skill's rating is the sum of a part that all skills share and a part of its own, so a few
// puzzles say something about all five. Each part takes long steps while little is known of it, and then short ones.

/** @import { Try } from "./days.js" */

const AIM = 0.75; // The share of puzzles that she should get right.
const MARGIN = Math.log(AIM / (1 - AIM)); // So far below her rating, a puzzle is right that often.
const START = MARGIN; // A newcomer gets the easiest.
const SHARED = { longest: 2.5, shortest: 0.4 };
const OWN = { longest: 0.4, shortest: 0.15 };
// A rating lags behind one who improves, and difficulty is only computed. So a good run also raises what she is given.
const RUN = { step: 0.25, kept: 0.95 };

class Part {
  value = 0;
  #known = 0; // An answer whose outcome was in doubt tells more than one that was certain.

  /** @param {{longest: number, shortest: number}} steps */
  constructor(steps) {
    this.steps = steps;
  }

  /**
   * @param {boolean} right
   * @param {number} chance Of a right answer, as it stood before.
   */
  learn(right, chance) {
    this.#known += chance * (1 - chance);
    const step = Math.max(this.steps.shortest, 1 / (1 / this.steps.longest + this.#known));
    this.value += step * (Number(right) - chance);
  }
}

export class Ratings {
  #shared = new Part(SHARED);
  /** @type {Map<string, Part>} */
  #own = new Map();
  #run = 0;

  /**
   * @param {Record<string, string>} skillOf By theme.
   * @param {Try[]} [tries] The earliest first.
   */
  constructor(skillOf, tries = []) {
    this.skillOf = skillOf;
    for (const tried of tries) this.learn(tried);
  }

  /** @param {Try} tried */
  learn(tried) {
    const [skill, chance] = [this.skillOf[tried.theme], this.chanceAt(tried)];
    if (!this.#own.has(skill)) this.#own.set(skill, new Part(OWN));
    for (const part of [this.#shared, this.#own.get(skill)]) part?.learn(tried.right, chance);
    this.#run = RUN.kept * this.#run + RUN.step * (Number(tried.right) - AIM);
  }

  /** @param {string} skill */
  of(skill) {
    return START + this.#shared.value + (this.#own.get(skill)?.value ?? 0);
  }

  /** @param {{theme: string, difficulty: number}} puzzle Returns the chance that she gets it right. */
  chanceAt({ theme, difficulty }) {
    return 1 / (1 + Math.exp(difficulty - this.of(this.skillOf[theme])));
  }

  /** @param {string} theme Returns the difficulty that suits her there. */
  suitable(theme) {
    return this.of(this.skillOf[theme]) - MARGIN + this.#run;
  }
}
