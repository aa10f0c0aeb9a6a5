// Programs that ask too much end in a named limit. tests/slow/runaways.slow.ts has those that take longer to get there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./harness.ts";
import { contain, containTrace, titleOf } from "./runaways/contain.ts";
import { DEEP } from "./runaways/deep.ts";
import { HUGE } from "./runaways/huge.ts";

for (const source of HUGE) {
  test(`${titleOf(source)} meets a limit`, async () => assert.equal((await contain(source)).status, "limit"));
}

const CHAIN = "C = type('C', (), {})\nfor _ in range(1000): C = type('C', (C,), {})\nx = C()";

/** Each loop would end well within the limit if its operation cost the same at any size. */
const HIDDEN_WORK = {
  "comparing a long name": "s = 'a' * 10**6; t = s[1:] + 'a'; getattr(1, s, 0)\nfor _ in range(999): getattr(1, t, 0)",
  "finding a key among colliding ones": `d = dict.fromkeys(i << 32 | i for i in range(3000)); k = max(d)
for _ in range(50000): k in d`,
  "comparing layouts along a chain": `${CHAIN}\nfor _ in range(50000): x.__class__ = C`,
  "finding the builtin base of a chain": `${CHAIN}\nfor _ in range(10**5): C()`,
  "finding the iterator at the root of a chain": `${CHAIN.replace("(), {}", "(zip,), {}")}\nfor _ in range(10**5): next(x, 0)`,
  "scanning a long MRO": `class M(type):
  def mro(cls): return [cls] * 10**5 + [object]
x = M('A', (), {})()
for _ in range(20000): issubclass(type(x), int)`,
  "reading an extreme float": "for _ in range(10**5): float('1e-300')",
};

for (const [operation, source] of Object.entries(HIDDEN_WORK)) {
  test(`${operation} is charged`, async () => assert.match((await contain(source)).error?.message ?? "", /work/));
}

test("hashing a tuple that doubles 60 times meets a limit, until 3.14 keeps each tuple's hash", () => {
  const source = "a = ()\nfor _ in range(60): a = (a, a)\nhash(a)";
  assert.equal(engine.run(source, { python: "3.13" }).status, "limit");
  assert.equal(engine.run(source, { python: "3.14" }).status, "ok");
});

test("a tower of metaclasses is cut off in the graph", async () => {
  const { result, graph } = await containTrace(
    "M = type\nfor _ in range(30000): M = M('M', (type,), {})\nisinstance(M, int)",
  );
  assert.deepEqual([result, graph.nodes.length, graph.omitted > 0], [false, 1000, true]);
});

test("the search for findings has its own limit, and a trace starts afresh", () => {
  const source = (questions: number) => `import abc
A = abc.ABCMeta('A', (), {})
A.__abstractmethods__ = frozenset(map(str, range(10**5)))
for _ in range(${questions}): isinstance(type('F', (), {})(), A)
isinstance(True, int)`;
  const kinds = ({ findings }: { findings: { kind: string }[] }) => findings.map(({ kind }) => kind);
  assert.deepEqual(kinds(engine.run(source(1))), ["surprising-base"]);
  const long = engine.run(source(400));
  assert.deepEqual([long.status, long.checks[400]?.result, kinds(long)], ["ok", true, []]);
  assert.deepEqual(kinds(engine.trace(source(400), { check: 400 })), ["surprising-base"]);
});

test("no road into recursion overflows the stack of Node's main thread", () => {
  for (const source of DEEP) assert.doesNotThrow(() => engine.trace(source, { check: 0 }), titleOf(source));
});

test("a refusal does not repeat a very long name", async () => {
  const { status, error } = await contain("print(__import__('a' * 10**6))");
  assert.deepEqual([status, error?.message], ["unsupported", "something with a very long name is not modelled"]);
});

test("a long name is not copied for each class that has it", async () => {
  assert.equal((await contain("name = 'a' * 10**7\nfor _ in range(20): type(name, (), {})")).status, "ok");
});

test("making an instance of a class from inside its mro() is refused", () => {
  const { status, error } = engine.run("class M(type):\n  def mro(cls): object.__new__(cls, 1)\nM('A', (), {})");
  assert.equal(status, "unsupported");
  assert.match(error?.message ?? "", /MRO is unfinished/);
});

test("recursion through a hook may go 150 levels deep", () => {
  const source = `class Meta(type):
  def __instancecheck__(cls, n): return n == 0 or isinstance(n - 1, cls)
class A(metaclass=Meta): pass
print(isinstance(150, A))`;
  assert.equal(engine.run(source).stdout, "True\n");
});
