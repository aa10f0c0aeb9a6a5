// Where Ask and an import offer put their line, in a script or in text that was pasted with prompts or fences.
import type { RunReply } from "../../wasm-bindings/protocol.ts";

export interface Insertion {
  source: string;
  /** The number of the new line. */
  line: number;
}

/** What a pasted line carries before its code: quoting, indentation, and a prompt or a line number. */
const MARGIN = /^(?:\s*> )*\s*(?:>>> ?|In \[\d*\]: ?|\d+[.:|]?\s)?/;
const STATEMENT_START = /^(?!(else|elif|except|finally)\b)[^\s#)\]}]/;
const FILE_MARK = /^#\s*file:/;
const MOST_PLACES_TRIED = 12;

function insert(lines: readonly string[], before: number, text: string): Insertion {
  return { source: `${lines.toSpliced(before, 0, text).join("\n")}\n`, line: before + 1 };
}

const linesOf = (source: string) => (source.trim() ? source.trimEnd().split("\n") : []);

const marginOf = (line: string) => line.match(MARGIN)?.[0] ?? "";

/** The margin of a top-level statement: the narrowest among the lines that the run reports. */
function outerMargin(lines: readonly string[], run: RunReply): string {
  if (run.notes.length === 0) return "";
  const prompted = lines.filter((line) => /^[\s>]*(>>>|In \[)/.test(line));
  const reported = [...run.events, ...run.checks, run.error].flatMap((each) => lines[(each?.line ?? 0) - 1] ?? []);
  return (prompted.length > 0 ? prompted : reported).map(marginOf).sort((a, b) => a.length - b.length)[0] ?? "";
}

/** The indexes of the top-level statements down to the error's line, nearest first. */
function statementsAboveError(lines: readonly string[], run: RunReply, margin: string): number[] {
  const startsStatement = (line: string) =>
    (!margin || marginOf(line).length === margin.length) && STATEMENT_START.test(line.slice(margin.length));
  return lines
    .slice(0, run.error?.line ?? 0)
    .flatMap((line, index) => (startsStatement(line) && !lines[index - 1]?.includes("@") ? [index] : []))
    .reverse();
}

/**
 * The ways to add a statement so that it runs last, best first. The end of the text may be prose,
 * another file or past an error, so the caller asks the engine which of them is reached.
 */
export function placesForStatement(source: string, run: RunReply, statement: string): Insertion[] {
  const lines = linesOf(source);
  const margin = outerMargin(lines, run);
  const places = [
    lines.length,
    lines.findIndex((line) => FILE_MARK.test(line)),
    ...lines.flatMap((line, index) => (/^[\s>]*(```|~~~)\s*$/.test(line) ? [index] : [])).reverse(),
    ...statementsAboveError(lines, run, margin),
  ];
  return places
    .filter((place) => place >= 0)
    .slice(0, MOST_PLACES_TRIED)
    .map((place) => insert(lines, place, margin + statement));
}

/** Adds an import at the top of the file that needs it; in pasted text, just above the statement that does. */
export function withImport(source: string, run: RunReply, statement: string): string {
  const lines = linesOf(source);
  const margin = outerMargin(lines, run);
  const mustStayAbove = (line: string) => FILE_MARK.test(line) || line.startsWith("from __future__");
  const top = lines.slice(0, run.error?.line ?? 0).findLastIndex(mustStayAbove) + 1;
  const place = run.notes.length > 0 ? statementsAboveError(lines, run, margin)[0] : top;
  return insert(lines, place ?? top, margin + statement).source;
}
