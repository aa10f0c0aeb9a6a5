#!/usr/bin/env node
// The typelens command; docs/command.md is its manual. It runs from dist/, beside the page's files.

import { existsSync, statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { version } from "../package.json";
import { createEngine } from "../wasm-bindings/engine.ts";
import { EXAMPLE } from "../web/model/example.ts";
import { singleFile } from "../web/publish/single-file.ts";
import { publishedAt } from "../web/publish/site.ts";
import { CHAT_LIMIT, writeLink } from "../web/scenario/link.ts";
import type { Scenario } from "../web/scenario/scenario.ts";
import { Complaint, complainOf, Misuse } from "./complaint.ts";
import { asText, explain } from "./explain.ts";
import { readProgram } from "./program.ts";
import { help, type Request, readRequest } from "./request.ts";
import { type Routes, serve } from "./server.ts";

type Asked<Action> = Extract<Request, { action: Action }>;

const ownFile = (name: string) => readFile(join(import.meta.dirname, name), "utf8");
const pageWith = async (scenario: Scenario) => singleFile(await ownFile("typelens.js"), scenario);

async function ownRoutes(): Promise<Routes> {
  const filesIn = async (folder: string) =>
    (await readdir(join(import.meta.dirname, folder))).map((name) => `${folder}/${name}`);
  const scripts = ["typelens.js", "typelens.module.js", ...(await filesIn("parts"))];
  const names = ["index.html", "icon.svg", ...scripts, ...(await filesIn("tutorials"))];
  return new Map(names.map((name) => [`/${name}`, () => ownFile(name)]));
}

async function startServing({ file, python, port }: Asked<"serve">): Promise<void> {
  const first = file === undefined ? EXAMPLE : await readProgram(file);
  // A reload shows the file as it is by then. A pipe can be read only once.
  const isRereadable = file !== undefined && file !== "-" && statSync(file).isFile();
  const withProgram = async () => pageWith({ code: isRereadable ? await readProgram(file) : first, python });
  const home = file || python ? withProgram : () => ownFile("index.html");
  const address = await serve((await ownRoutes()).set("/", home), port);
  console.log(`typelens is at ${address} (Ctrl+C stops it)`);
}

/** What is shared may never be opened by its author, who would then not learn that it holds nothing. */
async function readForSharing(file: string): Promise<string> {
  const code = await readProgram(file);
  if (code.trim() === "") throw new Complaint("the program is empty.");
  return code;
}

async function printLink({ file, python, base }: Asked<"link">): Promise<void> {
  const link = writeLink(base, { code: await readForSharing(file), python });
  console.log(link);
  if (link.length > CHAT_LIMIT) {
    console.error(`typelens: chat apps may cut a link of ${link.length} characters. "typelens html" writes a file.`);
  }
}

async function printExplanation({ file, json, ...choices }: Asked<"explain">): Promise<void> {
  const explanation = await explain(await createEngine(), await readProgram(file), choices);
  console.log(json ? JSON.stringify(explanation, null, 2) : asText(explanation, choices.language));
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => existsSync(path) && statSync(path, { bigint: true }));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

async function writeHtml({ file, python, output = "-" }: Asked<"html">): Promise<void> {
  if (isSameFile(file, output)) throw new Complaint(`${output} is the program itself. Choose another name.`);
  const html = await pageWith({ code: await readForSharing(file), python });
  if (output === "-") process.stdout.write(html);
  else await writeFile(output, html).catch(complainOf(`write ${output}`));
}

function perform(request: Request): unknown {
  switch (request.action) {
    case "help":
      return console.log(help(publishedAt("")));
    case "version":
      return console.log(version);
    case "serve":
      return startServing(request);
    case "explain":
      return printExplanation(request);
    case "link":
      return printLink(request);
    case "html":
      return writeHtml(request);
  }
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // EPIPE is a reader that has had enough, as "head" has.
  if (error.code === "EPIPE") return;
  console.error(`typelens: cannot write to standard output: ${error.message}`);
  process.exitCode = 1;
});

try {
  await perform(readRequest(process.argv.slice(2), publishedAt("")));
} catch (error) {
  if (!(error instanceof Complaint)) throw error;
  console.error(`typelens: ${error.message}`);
  if (error instanceof Misuse) console.error(`"typelens --help" lists the options.`);
  process.exitCode = error instanceof Misuse ? 2 : 1;
}
