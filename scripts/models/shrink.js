// Takes out of a model everything that is there only for readers and type checkers.
import { parseStatements, spell } from "./statements.js";

/**
 * @typedef {import("./statements.js").Token} Token
 * @typedef {import("./statements.js").Statement} Statement
 */

const BLOCK_KEYWORD = /^(?:if|elif|else|for|while|try|except|finally|with|class|async)$/;
const FOR_CHECKERS = new Set(["TYPE_CHECKING=False", "from __future__ import annotations"]);

/** @param {Token[]} tokens */
function withoutParameterTypes(tokens) {
  let inAnnotation = false;
  let openLambdas = 0; // The colon of a lambda in a default value starts no annotation.
  return tokens.filter(({ text, depth }) => {
    if (depth === 1 && text === "lambda") openLambdas++;
    else if (depth === 1 && text === ":" && openLambdas > 0) openLambdas--;
    else if (depth === 1 && text === ":") inAnnotation = true;
    else if (depth === 1 && (text === "," || text === "=")) inAnnotation = false;
    else if (depth === 0 && text === ")") inAnnotation = false;
    return !inAnnotation;
  });
}

/**
 * A `def` line. Its parameters and its result are treated apart, as brackets in the result hold no parameters.
 * @param {Token[]} tokens
 */
function withoutFunctionTypes(tokens) {
  const close = tokens.findIndex(({ text, depth }) => depth === 0 && text === ")");
  const colon = tokens.findIndex(({ text, depth }) => depth === 0 && text === ":");
  return [...withoutParameterTypes(tokens.slice(0, close + 1)), ...tokens.slice(colon)];
}

/**
 * `x: int = 1` becomes `x = 1`, and `x: int` nothing.
 * @param {Token[]} tokens
 */
function withoutVariableType(tokens) {
  /** @param {string[]} texts */
  const find = (...texts) => tokens.findIndex(({ text, depth }) => depth === 0 && texts.includes(text));
  const colon = find(":", "=", "lambda");
  if (tokens[colon]?.text !== ":") return tokens;
  return find("=") < 0 ? [] : [...tokens.slice(0, colon), ...tokens.slice(find("="))];
}

/** @param {Statement} statement */
function shrinkLine({ tokens, body }) {
  if (tokens.every(({ text }) => /^r?["']/.test(text))) return ""; // A docstring.
  if (tokens.slice(0, 2).some(({ text }) => text === "def")) return spell(withoutFunctionTypes(tokens));
  if (body.length > 0 || BLOCK_KEYWORD.test(tokens[0]?.text ?? "")) return spell(tokens);
  const line = spell(withoutVariableType(tokens));
  return FOR_CHECKERS.has(line) ? "" : line;
}

/**
 * @param {Statement[]} statements
 * @returns {string[]} Lines, indented by one space a level.
 */
function shrinkBlock(statements) {
  let previous = "";
  return statements.flatMap((statement) => {
    const [before, line] = [previous, shrinkLine(statement)];
    previous = line;
    if (line === "" || line === "if TYPE_CHECKING:") return [];
    const body = shrinkBlock(statement.body);
    if (before === "if TYPE_CHECKING:" && line === "else:") return body;
    if (statement.body.length > 0 && body.length === 0) body.push("pass");
    return [line, ...body.map((inner) => ` ${inner}`)];
  });
}

/** @param {string} source */
export function shrink(source) {
  return shrinkBlock(parseStatements(source))
    .map((line) => `${line}\n`)
    .join("");
}
