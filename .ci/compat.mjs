// Holds the site's CSS and JavaScript to the oldest browsers in docs/learning.md, by MDN's compatibility data.
// Usage: node .ci/compat.mjs [FILE...]

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { simple as walkScript } from "acorn-walk";
import { parse as parseSheet, walk as walkSheet } from "css-tree";
import { ALLOWED, NEEDS_PYTHON } from "./compat-exceptions.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const READING = { safari_ios: "15.4", chrome: "108" };
const PLAYING = { safari_ios: "16.4", chrome: "112" };
const INTERFACES = { ...api, ...javascript.builtins, ...javascript.builtins.Intl, globalThis: api };

/** @typedef {{name: string, line: number, features: object[]}} Use It is safe if any of the features is there. */

/** @param {any} feature @param {Record<string, string>} browsers */
function isIn(feature, browsers) {
  return Object.entries(browsers).every(([browser, oldest]) =>
    [feature.__compat.support[browser] ?? []].flat().some(({ version_added, prefix, alternative_name, flags }) => {
      const since = String(version_added).replace("≤", "");
      const isPlain = version_added && since !== "preview" && !prefix && !alternative_name && !flags;
      return isPlain && since.localeCompare(oldest, "en", { numeric: true }) <= 0;
    }),
  );
}

/** @param {any} tree @param {string} name Every feature of that name, at any depth. @returns {object[]} */
function named(tree, name) {
  const below = Object.entries(tree).filter(([key]) => key !== "__compat");
  return below.flatMap(([key, each]) => (key === name ? [each] : named(each, name)));
}

/** What a browser skips for a fallback does not count: a repeated or prefixed property, and all within `@supports`. @param {string} text */
function usesOfSheet(text) {
  const uses = [];
  const add = (name, node, ...features) => uses.push({ name, line: node.loc?.start.line, features });
  walkSheet(parseSheet(text, { positions: true, parseCustomProperty: true }), function (node, item) {
    const { type, name, property } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (type === "Declaration" && item?.prev?.data.property?.replace("-webkit-", "") === property) return this.skip;
    if (type === "Atrule") add(`@${name}`, node, css["at-rules"][name]);
    if (type === "Feature") add(`(${name})`, node, css["at-rules"].media[name.replace(/^m(in|ax)-/, "")]);
    if (type === "FeatureRange") add("(range)", node, css["at-rules"].media.range_syntax);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) add("nesting", node, css.selectors.nesting);
    if (type.startsWith("Pseudo")) add(`:${name}`, node, css.selectors[name]);
    if (type === "Function") add(`${name}()`, node, ...named(css.types, name));
    if (type === "Dimension" && node.unit.startsWith("cq")) {
      add("cq units", node, css.types.length.container_query_length_units);
    } else if (type === "Dimension") add(node.unit, node, css.types.length[node.unit]);
    if (type === "Declaration") add(property, node, css.properties[property]);
    const within = this.declaration?.property;
    if (type === "Identifier" && within) add(`${within}: ${name}`, node, css.properties[within]?.[name]);
    if (type === "Operator" && node.value === "/" && within === "content") {
      add("content: /", node, css.properties.content.alt_text);
    }
  });
  return uses;
}

/** @param {string} text */
const treeOf = (text) => parseScript(text, { ecmaVersion: 2022, sourceType: "module", locations: true });

/** The names that these scripts give to members of their own. @param {string[]} texts */
function ownNames(texts) {
  const names = new Set();
  const add = ({ key }) => names.add(key.name);
  for (const text of texts) {
    walkScript(treeOf(text), {
      Property: add,
      PropertyDefinition: add,
      MethodDefinition: add,
      AssignmentExpression: ({ left }) => left.object?.type === "ThisExpression" && names.add(left.property.name),
    });
  }
  return names;
}

/**
 * Types are not known here, so a member counts by its name, unless it is of a global.
 * @param {string} text
 * @param {Set<string>} own
 */
function usesOfScript(text, own) {
  const uses = [];
  const add = (name, node, ...features) => uses.push({ name, line: node.loc.start.line, features });
  const anywhere = (name) => (own.has(name) ? [] : Object.values(INTERFACES).map((each) => each[name]));
  walkScript(treeOf(text), {
    MemberExpression(node) {
      if (node.computed || (node.object.name ?? node.object.property?.name) === "dataset") return;
      const [owner, name] = [node.object.name ?? "", node.property.name];
      const known = INTERFACES[owner === "navigator" ? "Navigator" : owner];
      if (known) add(`${owner}.${name}`, node, known[`${name}_static`] ?? known[name]);
      else add(`.${name}`, node, ...anywhere(name));
    },
    ObjectPattern(node) {
      for (const { key } of node.properties) if (key?.name) add(`.${key.name}`, node, ...anywhere(key.name));
    },
    CallExpression(node) {
      const { name } = node.callee;
      if (name && !text.includes(`function ${name}(`)) add(`${name}()`, node, api[name] ?? api.Window[name]);
    },
    Identifier(node) {
      if (/^[A-Z][a-z]/.test(node.name)) add(node.name, node, INTERFACES[node.name]);
    },
    Literal(node) {
      const isLookbehind = /\(\?<[=!]/.test(node.regex?.pattern ?? "");
      if (isLookbehind) add("lookbehind", node, javascript.regular_expressions.lookbehind_assertion);
    },
  });
  return uses;
}

const ours = () => readdirSync("site", { recursive: true }).map((path) => `site/${path.replaceAll("\\", "/")}`);
const given = process.argv.slice(2);
const unused = new Set(given.length ? [] : Object.keys(ALLOWED));
const faults = [];
const paths = given.length ? given : ours().filter((each) => /\.(css|js)$/.test(each));
const read = (path) => readFileSync(path, "utf-8");
const own = ownNames(paths.filter((path) => path.endsWith(".js")).map(read));
for (const path of paths) {
  const browsers = NEEDS_PYTHON.test(path) ? PLAYING : READING;
  for (const use of path.endsWith(".css") ? usesOfSheet(read(path)) : usesOfScript(read(path), own)) {
    const features = use.features.filter((feature) => feature?.__compat);
    if (!features.length || features.some((feature) => isIn(feature, browsers))) continue;
    unused.delete(use.name);
    const oldest = `iOS ${browsers.safari_ios} or Chrome ${browsers.chrome}`;
    if (!(use.name in ALLOWED)) faults.push(`${path}:${use.line}: ${use.name} is not in ${oldest}`);
  }
}
faults.push(...[...unused].map((name) => `.ci/compat-exceptions.mjs: ${name} is no longer used`));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
