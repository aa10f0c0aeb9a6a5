// Where containers and their library modules must stop, because CPython's answer cannot be known or afforded.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./harness.ts";

const WEAK = "import weakref\nclass A: pass\n";
const NOISY = "class K:\n  def __lt__(a, b): print('<')\n";

const STOPS: [name: string, source: string, status: string, message: RegExp][] = [
  ["a weak reference to a dropped object", `${WEAK}weakref.ref(A())()`, "unsupported", /freed/],
  ["a weak set after del", `${WEAK}a = A()\ns = weakref.WeakSet([a])\ndel a\nlen(s)`, "unsupported", /freed/],
  [
    "a weak reference to an item that was read and then removed",
    `${WEAK}l = [A(), A()]\nr = weakref.ref(l[0])\nr()\ndel l[0]\nr()`,
    "unsupported",
    /freed/,
  ],
  ["the addresses of two temporaries", "id([]) == id([])", "unsupported", /address of a freed/],
  [
    "an address after del",
    `${WEAK}a = A()\ni = id(a)\ndel a\nb = A()\ni != id(b)`,
    "unsupported",
    /address of a freed/,
  ],
  ["a set of freed addresses", `${WEAK}{id(A()) for _ in range(3)}`, "unsupported", /address of a freed/],
  [
    "a stream that is dropped while open",
    "import io\nclass Log(io.BytesIO):\n  def close(self): print('closed')\nLog()\nprint('after')",
    "unsupported",
    /open stream/,
  ],
  ["a weak callback", `${WEAK}a = A()\nweakref.ref(a, print)`, "unsupported", /callback/],
  ["a watched long sort", `${NOISY}sorted(K() for _ in range(64))`, "unsupported", /order of comparisons/],
  ["a long sort of sets", "sorted({n} for n in range(64))", "unsupported", /order of comparisons/],
  ["a long sort with a NaN", "sorted([(float('nan'),)] * 64)", "unsupported", /order of comparisons/],
  ["keys replaced in a loop", "d = {1: 1}\nfor k in d: d[k + 1] = d.pop(k)", "unsupported", /replacing the keys/],
  ["a deadlock", "import threading\nl = threading.Lock()\nwith l, l: pass", "unsupported", /for ever/],
  ["a builtin's copied docstring", "import functools\nfunctools.cache(len).__doc__", "unsupported", /docstring/],
  ["the repr of a deep list", "a = []\nfor _ in range(9999): a = [a]\nrepr(a)", "limit", /nesting/],
  ["the hash of a deep tuple", "a = ()\nfor _ in range(9999): a = (a,)\nhash(a)", "limit", /nesting/],
  ["a deep chain of maps", "a = [1]\nfor _ in range(9999): a = map(abs, a)\nlist(a)", "limit", /nesting/],
  ["a huge repetition", "(0, 1) * 2**62", "limit", /memory/],
];

for (const [name, source, status, message] of STOPS) {
  test(`${name} ends the run as ${status}`, () => {
    const run = engine.run(source);
    assert.deepEqual([run.status, run.stdout], [status, ""]);
    assert.match(run.error?.message ?? "", message);
  });
}

test("up to 3.9 a range made from a bool can be walked, but not shown", () => {
  const source = "r = range(True)\nprint(*r, len(r))\nprint(r)";
  const old = engine.run(source, { python: "3.9" });
  assert.deepEqual([old.status, old.stdout], ["unsupported", "0 1\n"]);
  assert.equal(engine.run(source, { python: "3.10" }).stdout, "0 1\nrange(0, 1)\n");
});
