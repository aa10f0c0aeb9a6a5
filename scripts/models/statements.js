// Reads Python source as a tree of statements, each a list of tokens, without comments or spacing.

/**
 * @typedef {{ text: string, depth: number }} Token `depth` counts the brackets around it; a bracket is outside itself.
 * @typedef {{ tokens: Token[], body: Statement[] }} Statement
 */

const STRING = /[rbfRBF]{0,2}(?:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')/;
const NUMBER = /\d(?:[eE][-+]\d|[\w.])*/;
const NAME = /[\p{L}_][\p{L}\w]*/u;
const OPERATOR = /->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|\S/;
const IGNORED = /#[^\n]*|\\\n/;
const TOKEN = new RegExp(
  `\\n *|(?<ignored>${IGNORED.source})|${[STRING, NUMBER, NAME, OPERATOR].map((part) => part.source).join("|")}`,
  "gsu",
);

/** @param {string} source */
function logicalLines(source) {
  /** @type {{ indent: number, tokens: Token[] }[]} */
  const lines = [];
  let depth = 0;
  for (const { 0: text, groups } of `\n${source.replaceAll("\r\n", "\n")}`.matchAll(TOKEN)) {
    if (groups?.ignored) continue;
    if (text.startsWith("\n")) {
      if (depth === 0) lines.push({ indent: text.length, tokens: [] });
      continue;
    }
    if (")]}".includes(text)) depth--;
    lines.at(-1)?.tokens.push({ text, depth });
    if ("([{".includes(text)) depth++;
  }
  return lines.filter((line) => line.tokens.length > 0);
}

/**
 * @param {string} source
 * @returns {Statement[]}
 */
export function parseStatements(source) {
  const top = { indent: 0, body: /** @type {Statement[]} */ ([]) };
  let open = [top];
  for (const { indent, tokens } of logicalLines(source)) {
    open = open.filter((block) => block.indent < indent);
    /** @type {Statement} */
    const statement = { tokens, body: [] };
    open.at(-1)?.body.push(statement);
    open.push({ indent, body: statement.body });
  }
  return top.body;
}

/**
 * The tokens of one line, with only the spaces that keep them apart.
 * @param {Token[]} tokens
 */
export function spell(tokens) {
  let previous = "";
  return tokens
    .map(({ text }) => {
      const wouldMerge =
        (/[\p{L}\w]$/u.test(previous) && /^[\p{L}\w]/u.test(text)) ||
        (/^\d/.test(previous) && /^[\w.]/.test(text)) ||
        (/["']$/.test(previous) && /^["']/.test(text));
      previous = text;
      return wouldMerge ? ` ${text}` : text;
    })
    .join("");
}
