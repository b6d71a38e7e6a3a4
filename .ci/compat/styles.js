// Finds what a stylesheet uses unguarded that one of the oldest browsers lacks.
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { data, lacking } from "./support.js";

/** @typedef {[name: string, entry: any, prefixes?: string[]]} Use a feature as it is written, and its entry in the data */

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** The data files most functions under a type, and a few under the one property that takes them. @param {string} name @param {string} property */
function functionEntry(name, property) {
  // Two functions are called rect(), and this one is the old one.
  if (property === "clip") return types.shape[name];
  return properties[property]?.[name] ?? types[name] ?? Object.values(types).find((type) => type[name])?.[name];
}

/** @param {string} unit */
function unitEntry(unit) {
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v(h|w|i|b|min|max)$/.exec(unit)?.[1] ?? ""];
  if (viewport) return types.length[`viewport_percentage_units_${viewport}`];
  return unit.startsWith("cq") ? types.length.container_query_length_units : types.length[unit];
}

/** @param {string} list @returns {Use[]} */
function usesInSelectors(list) {
  /** @type {Use[]} */
  const uses = [];
  selectorParser().astSync(list).walkPseudos((pseudo) => {
    const name = pseudo.value.replace(/^:+/, "");
    if (!name.startsWith("-")) uses.push([pseudo.value, selectors[name]]);
    const isComplex = pseudo.length > 1 || pseudo.first?.some((part) => part.type === "combinator") || pseudo.first?.length > 1;
    if (name === "not" && isComplex) uses.push([":not() of more than one simple selector", selectors.not.selector_list]);
    if (name.startsWith("nth-") && / of\b/.test(String(pseudo))) uses.push([`${pseudo.value}(of)`, selectors["nth-child"].of_syntax]);
  });
  return uses;
}

/** @param {valueParser.FunctionNode} gradient */
const hasDoublePosition = (gradient) =>
  valueParser.stringify(gradient.nodes).split(",").some((stop) => /^(#\w+|var\(.*?\)) \S+ \S+$/.test(stop.trim()));

/** @param {postcss.Declaration} declaration @returns {Use[]} */
function usesInValue({ prop, value }) {
  /** @type {Use[]} */
  const uses = [];
  valueParser(value).walk((node) => {
    if (node.type === "function" && node.value) uses.push([`${node.value}()`, functionEntry(node.value, prop)]);
    if (node.type === "function" && node.value.endsWith("gradient") && hasDoublePosition(node)) {
      uses.push(["a colour stop with two positions", types.gradient["linear-gradient"].doubleposition]);
    }
    if (node.type !== "word") return;
    const number = valueParser.unit(node.value);
    if (number) uses.push([number.unit, unitEntry(number.unit)]);
    // Where the property itself is missing, that is the fault.
    else if (lacking(properties[prop]).length === 0) uses.push([`${prop}: ${node.value}`, properties[prop]?.[node.value]]);
  });
  return uses;
}

/** @param {postcss.Declaration} declaration @returns {Use[]} */
function usesInDeclaration(declaration) {
  const { prop, parent } = declaration;
  // A prefixed property is meant for some browsers only.
  if (/^-[a-z]/.test(prop)) return [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) => parent.some((other) => other.prop === prefix + prop));
  // A browser skips a value that it cannot read and keeps an earlier one, unless the value has a var().
  const readsEarly = !prop.startsWith("--") && !declaration.value.includes("var(");
  const hasFallback = readsEarly && parent.nodes.slice(0, parent.index(declaration)).some((other) => other.prop === prop);
  const inValue = hasFallback ? [] : usesInValue(declaration).filter(([name]) => !isReplaced(declaration, name));
  return [[prop, properties[prop], prefixes], ...inValue];
}

/** Whether the next rule is "@supports not", and gives the property again without the feature. @param {postcss.Declaration} declaration @param {string} name */
function isReplaced({ prop, parent }, name) {
  const next = parent.next();
  if (next?.name !== "supports" || !next.params.startsWith("not")) return false;
  const replacements = next.nodes.filter((rule) => rule.selector === parent.selector).flatMap((rule) => rule.nodes);
  return replacements.some((other) => other.prop === prop && usesInValue(other).every(([used]) => used !== name));
}

/** @param {postcss.AtRule} rule @returns {Use[]} */
function usesInAtRule({ name, params }) {
  /** @type {Use[]} */
  const uses = [[`@${name}`, atRules[name]]];
  if (name !== "media") return uses;
  for (const [, feature] of params.matchAll(/\((?:min-|max-)?([a-z-]+)/g)) uses.push([`@media (${feature})`, atRules.media[feature]]);
  if (/[<>]/.test(params)) uses.push(["a range in @media", atRules.media.range_syntax]);
  return uses;
}

/** The build writes a rule with :focus-visible twice, first with a class in its place. @param {postcss.Rule} rule */
function hasTwinWithClass(rule) {
  const twins = rule.parent.nodes.flatMap((other) => other.selectors ?? []);
  return rule.selectors.every((selector) => selector.includes(":focus-visible") && twins.includes(selector.replaceAll(":focus-visible", ".focus-visible")));
}

/** @param {postcss.ChildNode} node @returns {Use[]} */
function usesIn(node) {
  if (node.type === "decl") return usesInDeclaration(node);
  if (node.type === "atrule") return usesInAtRule(node);
  if (node.type !== "rule" || node.parent.name === "keyframes") return [];
  return usesInSelectors(node.selector).filter(([name]) => name !== ":focus-visible" || !hasTwinWithClass(node));
}

/** Returns the oldest browsers that skip a node, since they fail an @supports around it. @param {postcss.Node} node @returns {string[]} */
function keptOut(node) {
  if (!node) return [];
  const outer = keptOut(node.parent);
  if (node.name !== "supports" || /\b(not|or)\b/.test(node.params)) return outer;
  const declarations = [...node.params.matchAll(/\(([\w-]+):\s*([^()]*(\(.*\))?)\)/g)];
  const uses = declarations.flatMap(([, prop, value]) => [[prop, properties[prop]], ...usesInValue({ prop, value })]);
  const selector = /selector\((.*)\)/.exec(node.params)?.[1];
  if (selector) uses.push(["selector()", atRules.supports.selector], ...usesInSelectors(selector));
  return [...outer, ...uses.flatMap(([, entry]) => lacking(entry))];
}

/** @param {string} text @returns {import("./support.js").Fault[]} */
export function checkStyles(text) {
  const faults = [];
  postcss.parse(text).walk((node) => {
    const rule = node.type === "decl" ? node.parent : node;
    const place = rule.selector ?? `@${rule.name} ${rule.params}`;
    for (const [feature, entry, prefixes] of usesIn(node)) {
      const browsers = lacking(entry, prefixes).filter((browser) => !keptOut(node).includes(browser));
      if (browsers.length > 0) faults.push({ place, feature, browsers });
    }
  });
  return faults;
}
