// What a deployment consists of, as pages/offline.py lists it.

/**
 * @typedef {object} SiteFile
 * @property {string} path From the site's root.
 * @property {string} hash The start of its SHA-256, in base 64.
 * @property {string[]} [holds] If it is an archive, the paths of the files in it.
 */
/**
 * @typedef {object} Version
 * @property {string} name
 * @property {Record<string, SiteFile[]>} groups What is saved together: "common", each language, "games"
 *   and "editor".
 * @property {Record<string, string>} blanks What to write into the blanks of an archived page, by their names.
 */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const ROOT = new URL("./", location.href);
export const HASHED_FOLDER = /^[\w-]+-[0-9a-f]{12}\//; // Its files never change.
/** @type {Version} The one that this worker came with. */
export const LATEST = JSON.parse("VERSION"); // The build fills this in.

/** @param {Version} version @param {string[]} [groups] */
export function filesOf(version, groups = Object.keys(version.groups)) {
  return groups.flatMap((group) => version.groups[group]);
}

/** Returns the paths that a version answers for. @param {Version} version */
export function pathsOf(version) {
  return filesOf(version).flatMap(({ path, holds }) => holds ?? path);
}

/** @param {string} path */
export function urlOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}
