// Holds opaque values to their promise. A statement is tried with `x` opaque, and then with each of many real values in
// its place. Whatever the first run printed before it ended, every other must print too.
import { readCatalog } from "../../scripts/catalog/data.js";
import { namesIn } from "../../scripts/catalog/walk.js";
import type { Runner } from "../../scripts/lib/engines.js";
import { read } from "../../scripts/lib/paths.js";

const REAL_VALUES = [
  ...["None", "True", "0", "2", "1.5", "''", "'a'", "b'a'", "()", "(int,)", "[1]", "{'a': 1}", "{1}", "range(2)"],
  ...["int", "ValueError", "ValueError()", "len", "(lambda *args: 1)", "object()", "builtins", "property(len)"],
  "NotImplemented",
];

const HARNESS = `${read("tests/catalog/walk.py")}
import third_party

def attempt(statement, x):
    names = dict(globals(), x=x, result=None)
    try:
        exec(statement, names)
        print("ran")
        print(type(names["result"]).__name__)
        print(repr(names["result"])[:200])
    except BaseException as error:
        print("raised", type(error).__name__)
`;

type Trial = [statement: string, value: string];

/** What each trial printed, and whether it was cut short. A refusal ends a run, so the rest go into a new one. */
async function outcomes(engine: Runner, python: string, setUp: string, trials: Trial[]) {
  const found: { text: string; isWhole: boolean }[] = [];
  while (found.length < trials.length) {
    const batch = trials.slice(found.length, found.length + REAL_VALUES.length);
    const calls = batch.map(([statement, x]) => `print(end="\\0"); attempt(${JSON.stringify(statement)}, ${x})`);
    const { status, stdout, error } = await engine.run([setUp, HARNESS, ...calls].join("\n"), python);
    const texts = stdout.split("\0").slice(1);
    if (status === "exception") throw new Error(`${setUp}: ${error?.type}: ${error?.message}`);
    // The set-up may be refused, and a refusal at the end of a run takes back output.
    if (texts.length === 0) texts.push("");
    for (const [index, text] of texts.entries()) {
      const isWhole = status === "ok" || index < texts.length - 1;
      found.push({ text: text.replace(/0x[0-9a-f]+|\d{14,}/g, "ADDRESS"), isWhole });
    }
  }
  return found;
}

/** The statements that tell an opaque value from some real one, and how many got as far as an outcome. */
export async function findLeaks(engine: Runner, python: string, setUp: string, statements: string[]) {
  const trials = statements.map((statement): Trial => [statement, "third_party.value"]);
  const withOpaque = await outcomes(engine, python, setUp, trials);
  const leaks: string[] = [];
  let answered = 0;
  for (const [index, statement] of statements.entries()) {
    const claimed = withOpaque[index]?.text;
    if (!claimed) continue;
    answered++;
    const withReal = await outcomes(
      engine,
      python,
      setUp,
      REAL_VALUES.map((value) => [statement, value]),
    );
    const at = withReal.findIndex(
      ({ text, isWhole }) => !text.startsWith(claimed) && (isWhole || !claimed.startsWith(text)),
    );
    if (at >= 0) leaks.push(`${statement} gave ${JSON.stringify([claimed, REAL_VALUES[at], withReal[at]?.text])}`);
  }
  return { leaks, answered };
}

const ARGUMENTS = [
  "x",
  "[x]",
  "(x, x)",
  "{'a': x}",
  "x, 1",
  "1, x",
  "'a', x",
  "[1], x",
  "int, x",
  "'a', [x]",
  "1, 1, x",
];

export const callsOf = (callee: string) => ARGUMENTS.map((list) => `result = ${callee}(${list})`);

/** Every function of every module, and every method of every builtin type, with the code that reaches it. */
export function everyCallable(python: string): { setUp: string; callee: string }[] {
  const { modules, classes } = readCatalog();
  const functions = [...modules].flatMap(([module, entries]) =>
    namesIn(entries, python)
      .filter((name) => !name.startsWith("_") && !["None", "True", "False"].includes(name))
      .map((name) => ({ setUp: `import ${module}`, callee: `${module}.${name}` })),
  );
  const methods = [...classes.values()].flatMap(({ key, module, qualname, tpName, names }) => {
    const holdings = [...modules].flatMap(([holder, entries]) =>
      namesIn(
        entries.filter(({ detail }) => detail === key),
        python,
      ).map((name) => [holder, name]),
    );
    const [holder, entry] = holdings[0] ?? [];
    if (!tpName || !(holder || module === "builtins")) return [];
    const instance = holder
      ? `instance_of(${holder}.${entry})[0]`
      : `[each for each in samples() if type(each).__name__ == "${qualname}"][0]`;
    const callable = names.filter(({ kind }) => /method|slot_wrapper/.test(kind));
    return namesIn(callable, python).map((name) => ({
      setUp: `import ${holder ?? module}`,
      callee: `${instance}.${name}`,
    }));
  });
  return [...functions, ...methods];
}
