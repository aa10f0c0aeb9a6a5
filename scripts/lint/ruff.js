// Ruff's linter and formatter, through its makers' npm package, as Debian 12 has no ruff.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { read, root } from "../lib/paths.js";
import { Failure } from "../lib/process.js";

const RULES = ["E", "F", "W", "I", "B", "C4"];

/** Models re-create CPython's behaviour, which these rules advise against, and bind names for others to fetch. */
const UNSUITED_TO_MODELS = ["B004", "B009", "B010", "B024", "B027", "B028", "B904", "B905", "E721", "F401"];

/** @param {string} path */
function settingsFor(path) {
  const isModel = path.startsWith("core/lib/");
  const select = path.startsWith("tests/") ? RULES : [...RULES, "ANN"];
  return {
    "line-length": 120,
    "target-version": isModel ? "py311" : "py38", // Debian's mypy reads nothing newer than 3.11.
    lint: { select, ignore: ["ANN401", ...(isModel ? UNSUITED_TO_MODELS : [])] },
  };
}

/**
 * Applies the first fix that Ruff offers for import order, as the package has no command for fixes.
 * @param {string} source
 * @param {Workspace} ruff
 * @returns {string}
 */
function sortImports(source, ruff) {
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const found = ruff.check(source);
  const edit = found.find(({ code }) => code === "I001")?.fix?.edits[0];
  if (!edit) return source;
  const lines = source.split(/(?<=\n)/);
  lines.splice(edit.location.row - 1, edit.end_location.row - edit.location.row, edit.content ?? "");
  return sortImports(lines.join(""), ruff);
}

/**
 * @param {string} path
 * @param {boolean} fix
 */
function faultsIn(path, fix) {
  const ruff = new Workspace(settingsFor(path), PositionEncoding.Utf16);
  const source = read(path);
  /** @type {(text: string) => import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const check = (text) => ruff.check(text);
  const parses = check(source).every(({ code }) => code !== "invalid-syntax");
  const formatted = parses ? ruff.format(sortImports(source, ruff)) : source;
  if (formatted !== source && !fix) return [`${path}: not formatted`];
  if (formatted !== source) writeFileSync(join(root, path), formatted);
  return check(formatted).map(({ start_location: at, code, message }) => `${path}:${at.row}: ${code} ${message}`);
}

/**
 * @param {string[]} files
 * @param {boolean} fix
 */
export function ruff(files, fix) {
  const faults = files.flatMap((path) => faultsIn(path, fix));
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}
