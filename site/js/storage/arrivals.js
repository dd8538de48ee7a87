// Brings a file's learners onto this device. Nothing here is lost, nobody comes twice, and where two may or may not be
// one child, a person decides.

import { chance } from "../ui/dom.js";
import { isDevices } from "./device.js";
import { unwrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { freeName, isSameName, newMark } from "./learner-list.js";
import { learners, shelvesOf } from "./learners.js";
import { mergeInto, names, Shelf } from "./store.js";

/** @import { Visitor } from "./family-file.js" */
/** @import { Learner } from "./learners.js" */
/**
 * @typedef {object} Arrival
 * @property {string} id Of the learner here; empty if nothing of the visitor's could be read.
 * @property {boolean} isNew
 * @property {{what: string, why: string}[]} leftOut Shelves, each with the key of the reason.
 * @property {boolean} isStored
 */

/** @param {Visitor} visitor */
const aliasOf = ({ mark, name }) => `${mark} ${name}`;

/** @param {Learner} learner */
const isBlank = ({ id, name }) => !name && names(shelvesOf(id)).every((shelf) => shelf.endsWith(":reading"));

/**
 * The sound shelves' data, by name.
 * @param {Visitor} visitor
 */
export function soundShelves({ shelves }) {
  const read = Object.entries(shelves).map(
    ([what, text]) => /** @type {const} */ ([what, unwrap(text, kindOf(what).isSound)]),
  );
  return new Map(read.filter(([, data]) => data !== undefined));
}

/** @param {Visitor} visitor */
const isAllDamaged = (visitor) => Object.keys(visitor.shelves).length > 0 && !soundShelves(visitor).size;

/**
 * Finds who is who, and changes nothing.
 * @param {Visitor[]} visitors
 * @param {(visitor: Visitor, learner: Learner) => Promise<boolean | null>} areOneChild `null` calls it all off.
 * @returns {Promise<Map<Visitor, Learner> | null>} Those who are here already.
 */
export async function recognise(visitors, areOneChild) {
  const free = new Set(learners.read().list);
  /** @type {Map<Visitor, Learner>} */
  const known = new Map();
  for (const visitor of visitors) {
    const isCertain = (/** @type {Learner} */ { mark, name, aliases }) =>
      (mark === visitor.mark && name === visitor.name) || aliases?.includes(aliasOf(visitor));
    const learner = [...free].find(isCertain);
    if (learner && free.delete(learner)) known.set(visitor, learner);
  }
  for (const visitor of visitors.filter((one) => !known.has(one) && !isAllDamaged(one))) {
    const mayBe = (/** @type {Learner} */ one) => one.mark === visitor.mark || isSameName(one.name, visitor.name);
    for (const learner of [...free].filter((one) => mayBe(one) && !isBlank(one))) {
      const answer = await areOneChild(visitor, learner);
      if (answer === null) return null;
      if (!answer) continue;
      free.delete(learner);
      known.set(visitor, learner);
      break;
    }
  }
  return known;
}

/**
 * @param {Visitor} visitor
 * @param {Learner} [known]
 * @returns {Arrival}
 */
export function takeIn(visitor, known) {
  const sound = soundShelves(visitor);
  const damaged = Object.keys(visitor.shelves).filter((what) => !sound.has(what));
  const leftOut = damaged.map((what) => ({ what, why: "family.damaged" }));
  const arrival = { id: "", isNew: !known, leftOut, isStored: true };
  if (isAllDamaged(visitor)) return arrival;
  arrival.isStored = learners.update(({ list }) => {
    const learner = list.find(({ id }) => id === known?.id) ?? enrol(visitor, list);
    learner.aliases = [...new Set([...(learner.aliases ?? []), aliasOf(visitor)])];
    arrival.id = learner.id;
  });
  for (const [what, data] of sound) shelve(arrival, what, data);
  return arrival;
}

/**
 * A newcomer takes the place of the blank learner that a device begins with.
 * @param {Visitor} visitor
 * @param {Learner[]} list
 */
function enrol(visitor, list) {
  const name = freeName(visitor.name, list);
  const mark = list.some((one) => one.mark === visitor.mark) ? newMark() : visitor.mark;
  const [first] = list;
  if (list.length === 1 && isBlank(first) && !first.aliases) return Object.assign(first, { name, mark });
  list.push({ id: chance().toString(36), name, mark });
  return list[list.length - 1];
}

/**
 * @param {Arrival} arrival
 * @param {string} what
 * @param {any} data
 */
function shelve(arrival, what, data) {
  const name = isDevices(what) ? what : shelvesOf(arrival.id) + what;
  // A newcomer may have taken the blank learner's place. How that one read Japanese was not her choice.
  if (what === "reading" && arrival.isNew) new Shelf(name, () => ({})).write(data);
  const outcome = mergeInto(name, data);
  if (outcome === "waiting") arrival.isStored = false;
  if (outcome === "damaged") arrival.leftOut.push({ what, why: "family.damaged-here" });
  if (outcome === "different") arrival.leftOut.push({ what, why: "family.differs" });
}
