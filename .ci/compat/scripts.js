// Finds what the scripts use unguarded that one of the oldest browsers lacks. Their syntax is esbuild's job.
// TypeScript says what each thing is, so that an array's "at" is told from any other.
import path from "node:path";
import { SyntaxKind as Kind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, lacking } from "./support.js";

/** @typedef {[name: string, entry: any, owner?: string]} Use a feature's name, its entry in the data, and the class that has it */

const { api, javascript: { builtins }, css: { selectors } } = data;

const childrenOf = (node) => {
  const children = [];
  node.forEachChild((child) => void children.push(child));
  return children;
};
const isType = (node) => node.kind >= Kind.FirstTypeNode && node.kind <= Kind.LastTypeNode;
const nodesIn = (node) => (isType(node) ? [] : [node, ...childrenOf(node).flatMap(nodesIn)]);
const isText = (node) => [Kind.StringLiteral, Kind.NoSubstitutionTemplateLiteral, Kind.TemplateHead, Kind.TemplateMiddle, Kind.TemplateTail].includes(node.kind);
const isBuiltIn = (symbol) => symbol?.declarations.some((declaration) => /\/lib\.[\w.]+\.d\.ts$/.test(declaration.path));

/** The names of a type and of all that it extends, as the data spells them. @returns {string[]} */
function namesOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((part) => namesOf(checker, part));
  const apparent = checker.getApparentType(type);
  const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = declared.getSymbol()?.name.replace(/^Readonly|Constructor$|(?<=NodeList)Of$/, "") ?? "";
  return [name, ...bases.flatMap((base) => namesOf(checker, base))];
}

/** @param {string} name */
const globalEntry = (name) => api[name] ?? api.Window[name] ?? builtins[name];

/** @returns {Use[]} */
function usesOfMember(checker, owner, name) {
  const names = namesOf(checker, checker.getTypeAtLocation(owner));
  const ofInstance = names.map((type) => (type === "Window" ? globalEntry(name) : (api[type]?.[name] ?? builtins[type]?.[name])));
  const ofClass = api[owner.getText()]?.[`${name}_static`];
  return [[name, ofClass ?? ofInstance.find(Boolean), names[0]]];
}

/** Any text may be a selector. @param {string} text @returns {Use[]} */
function usesInText(text) {
  const uses = [...text.matchAll(/:([a-z-]+)/g)].map(([written, name]) => [written, selectors[name]]);
  if (/:not\(([^()[\]]|\[[^\]]*\])*[, ]/.test(text)) uses.push([":not() of more than one simple selector", selectors.not.selector_list]);
  return uses;
}

/** @returns {Use[]} */
function usesAt(checker, node) {
  if (isText(node)) return usesInText(node.text);
  if (node.kind === Kind.PropertyAccessExpression) return usesOfMember(checker, node.expression, node.name.text);
  if (node.kind === Kind.BindingElement && node.parent.kind === Kind.ObjectBindingPattern) {
    return usesOfMember(checker, node.parent, (node.propertyName ?? node.name).getText());
  }
  const isVariable = node.kind === Kind.Identifier && node.parent.name !== node;
  return isVariable && isBuiltIn(checker.getSymbolAtLocation(node)) ? [[node.text, globalEntry(node.text)]] : [];
}

/** Whether the code around a node asks if it is there. */
function isTested(node) {
  const { parent } = node;
  if (parent.kind === Kind.ParenthesizedExpression) return isTested(parent);
  const operator = parent.operatorToken?.kind;
  const isLeftOfLogic = parent.left === node && [Kind.QuestionQuestionToken, Kind.BarBarToken, Kind.AmpersandAmpersandToken].includes(operator);
  const isOptional = parent.expression === node && parent.questionDotToken !== undefined;
  const isCondition = parent.condition === node || parent.kind === Kind.IfStatement;
  return isLeftOfLogic || isOptional || isCondition || parent.kind === Kind.TypeOfExpression || parent.operator === Kind.ExclamationToken;
}

/** The names that a file tests for. @returns {string[]} */
function testedIn(file) {
  return nodesIn(file).flatMap((node) => {
    if (node.kind === Kind.PropertyAccessExpression && isTested(node)) return [node.name.text];
    if (node.kind === Kind.TypeOfExpression) return [node.expression.getText()];
    if (!isText(node)) return [];
    if (node.parent.left === node && node.parent.operatorToken.kind === Kind.InKeyword) return [node.text];
    return /^selector\((:[a-z-]+)/.exec(node.text)?.slice(1) ?? [];
  });
}

/**
 * A feature counts as guarded anywhere in a file that tests for it, or for its class.
 * @param {string} config the path of a tsconfig.json
 * @returns {import("./support.js").Fault[]}
 */
export function checkScripts(config) {
  const typescript = new API();
  const [{ program, checker }] = typescript.createSnapshot({ openProjects: [path.resolve(config)] }).getProjects();
  const files = program.getSourceFileNames().filter((name) => name.endsWith(".js")).map((name) => program.getSourceFile(name));
  const faults = files.flatMap((file) => {
    const tested = testedIn(file);
    return nodesIn(file).flatMap((node) =>
      usesAt(checker, node)
        .filter(([feature, , owner]) => !tested.includes(feature) && !tested.includes(owner))
        .map(([feature, entry]) => ({ place: placeOf(file, node), feature, browsers: lacking(entry) })),
    );
  });
  typescript.close();
  return faults.filter((fault) => fault.browsers.length > 0);
}

function placeOf(file, node) {
  const line = file.text.slice(0, node.getStart()).split("\n").length;
  return `${path.relative(".", file.fileName)}:${line}`;
}
