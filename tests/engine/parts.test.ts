// The core without its library: it asks for each part that it needs, and then answers as the whole engine does.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readCases } from "../../scripts/lib/cases.js";
import { root } from "../../scripts/lib/paths.js";
import { wasmPieces } from "../../scripts/lib/wasm.js";
import { engineFromBytes, PartNeeded } from "../../wasm-bindings/instance.ts";
import { likelyParts } from "../../wasm-bindings/likely-parts.ts";
import type { PythonVersion } from "../../wasm-bindings/protocol.ts";
import { PROGRAMS } from "../bench/programs.ts";
import { engine as wholeEngine } from "./harness.ts";

const core = readFileSync(join(wasmPieces, "core.wasm"));
const PARTS = readdirSync(join(wasmPieces, "parts"));
const CLOCK = { now: 0, utcOffset: 0 };

const readPart = (name: string) => new Uint8Array(readFileSync(join(wasmPieces, "parts", name))).buffer;

/** Runs a program on a bare core, with the parts that its imports name. `asked` lists those that it wanted besides. */
function runInParts(source: string, python: PythonVersion = "3.14") {
  const { engine, addPart } = engineFromBytes(core);
  for (const name of likelyParts(source)) if (PARTS.includes(name)) addPart(readPart(name));
  const asked: string[] = [];
  for (;;) {
    try {
      return { reply: engine.run(source, { python, ...CLOCK }), asked };
    } catch (error) {
      if (!(error instanceof PartNeeded)) throw error;
      assert.ok(!asked.includes(error.message), `${error.message} lacks a record that it should hold`);
      asked.push(error.message);
      addPart(readPart(error.message));
    }
  }
}

test("a run in parts gives the whole engine's reply", () => {
  const cases = ["field", "pasted", "stdlib"].flatMap((folder) => readCases(join(root, "tests/cases", folder)));
  for (const [index, { name, source }] of cases.entries()) {
    const python = index % 2 ? "3.14" : "3.6";
    assert.deepEqual(runInParts(source, python).reply, wholeEngine.run(source, { python, ...CLOCK }), name);
  }
});

test("a program cannot catch the need of a part", () => {
  const { reply, asked } = runInParts("try: print((5).bit_length())\nexcept BaseException: print('no')");
  assert.deepEqual([reply.stdout, asked], ["3\n", ["language"]]);
});

const ORDINARY = {
  "no imports": PROGRAMS.metaclass.source,
  typing: PROGRAMS.typing.source,
  abc: "from abc import ABC, abstractmethod\nclass A(ABC):\n  @abstractmethod\n  def f(self): ...\nisinstance(1, A)",
  "collections.abc": "from collections import abc\nisinstance([], abc.Sequence)",
  dataclasses: "from dataclasses import dataclass\n@dataclass\nclass P:\n  x: int\nprint(P(1) == P(1), P(2))",
  enum: "import enum\nclass C(enum.IntEnum):\n  RED = enum.auto()\nprint(isinstance(C.RED, int), C(1))",
  namedtuple: "from collections import namedtuple\nprint(namedtuple('P', 'x y')(1, 2))",
  singledispatch: "import functools\n@functools.singledispatch\ndef f(x): ...\nf.register(int, print)\nf(1)",
};

for (const [name, source] of Object.entries(ORDINARY)) {
  test(`${name} needs no second round trip`, () => {
    const { reply, asked } = runInParts(source);
    assert.deepEqual([reply.status, asked], ["ok", []]);
  });
}

test("every module can be imported with its own part alone", () => {
  const modules = PARTS.filter((name) => {
    const { status, notes } = wholeEngine.run(`import ${name}`);
    return status === "ok" && notes.length === 0;
  });
  assert.ok(modules.length > 30);
  const wanting = modules.map((name) => [name, runInParts(`import ${name}`).asked] as const);
  assert.deepEqual(
    wanting.filter(([, asked]) => asked.length > 0),
    [],
  );
});

test("a misspelt name costs one part, whatever import is offered for it", () => {
  const { reply, asked } = runInParts("isinstance(1, Protocol)");
  assert.deepEqual([reply.error?.offer, asked.length], ["from typing import Protocol", 1]);
});
