// Asks MDN's compatibility data about the oldest browsers that the app runs on.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {Record<string, string>} */
const minimums = JSON.parse(readFileSync(new URL("../../internal/bundle/minimums.json", import.meta.url), "utf8"));

/** @param {string | false} version such as "12.2" or "≤4" */
function order(version) {
  const [major, minor = "0"] = String(version).replace("≤", "").split(".");
  return 100 * Number(major) + Number(minor);
}

/** @param {any} statement @param {string} version @param {string[]} prefixes */
function covers(statement, version, prefixes) {
  const plain = !statement.flags && !statement.alternative_name && (!statement.prefix || prefixes.includes(statement.prefix));
  const removed = order(statement.version_removed) <= order(version);
  return plain && !removed && order(statement.version_added) <= order(version);
}

/**
 * Names the oldest browsers that lack a feature. Partial support counts as support.
 * @param {any} feature an entry of the data, if it has one
 * @param {string[]} [prefixes] those with which the feature is also written
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(minimums)
    .filter(([browser, version]) => ![support[browser]].flat().some((statement) => covers(statement, version, prefixes)))
    .map((browser) => browser.join(" "));
}

/** @typedef {{place: string, feature: string, browsers: string[]}} Fault */
