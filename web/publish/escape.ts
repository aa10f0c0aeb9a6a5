// Keeps a user's text as text inside HTML and Markdown.

const entity = (character: string) => `&#${character.charCodeAt(0)};`;
const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** For an element's content. Braces go too, as Vue and MDX would evaluate them. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>{}\r]/g, (character) => NAMED[character] ?? entity(character));
}

export function escapeAttribute(text: string): string {
  return escapeHtml(text).replace(/["\n]/g, (character) => NAMED[character] ?? entity(character));
}

const onOneLine = (text: string) => text.replace(/[\r\n]+/g, " ");

export function escapeMarkdown(text: string): string {
  return onOneLine(text).replace(/[\\`*_[\]<>&!|~#{}$]/g, "\\$&");
}

/** A run of at least `least` backticks that is longer than any in `text`. */
function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function markdownCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes("`") ? " " : "";
  return fence + padding + onOneLine(text) + padding + fence;
}

export function markdownProgram(code: string): string {
  const fence = fenceFor(code, 3);
  return `${fence}python\n${code.replace(/\n$/, "")}\n${fence}`;
}

/** `label` is Markdown already. */
export function markdownLink(label: string, address: string): string {
  return `[${label}](${address.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}
