// Random programs about attributes. Every value says where it was put, and every hook logs its call, so the output
// shows the result of each lookup, the order of its hooks, and the class or dictionary that supplied the value.
import { Chooser } from "./chooser.ts";

const NAMES = ["a", "b", "c"];
const LOOKUPS = 50;

const PRELUDE = `log = []
def note(what):
    log.append(what)
    return what
def show(line, value):
    print(line, value if type(value) is str else type(value).__name__, *log)
    log.clear()
class Labelled:
    def __init__(self, label): self.label = label
class Getter(Labelled):
    def __get__(self, obj, cls=None): return note(self.label)
class Setter(Labelled):
    def __set__(self, obj, value): note(self.label + ".__set__")
class Data(Getter, Setter): pass
class Deleter(Getter):
    def __delete__(self, obj): note(self.label + ".__delete__")
class Absent(Getter):
    def __get__(self, obj, cls=None): raise AttributeError(note(self.label))`.split("\n");

function member(random: Chooser, owner: string, name: string): string {
  const label = `"${owner}.${name}"`;
  return random.weighted([
    [4, `${name} = ${label}`],
    [5, `${name} = ${random.pick(["Getter", "Setter", "Data", "Deleter", "Absent"])}(${label})`],
    [1, `${name} = property(lambda self: note(${label}))`],
    [1, `${name} = property(lambda self: note(${label}), lambda self, value: note(${label} + ".setter"))`],
    [2, `${name} = ${random.pick(["", "classmethod", "staticmethod"])}(lambda *args: 0)`],
  ]);
}

function hooks(random: Chooser, owner: string): string[] {
  const logging = (hook: string) => `name in ${JSON.stringify(NAMES)} and note("${owner}.${hook}")`;
  const passingOn = (hook: string, rest = "") =>
    `def ${hook}(self, name${rest}): ${logging(hook)}; return super().${hook}(name${rest})`;
  return [
    random.chance(0.2) && `def __getattr__(self, name): return note("${owner}.__getattr__")`,
    random.chance(0.12) && passingOn("__getattribute__"),
    random.chance(0.12) && passingOn("__setattr__", ", value"),
    random.chance(0.08) && passingOn("__delattr__"),
  ].filter((line) => line !== false);
}

function classBody(random: Chooser, owner: string, mayHaveSlots: boolean): string[] {
  const slots = mayHaveSlots && random.chance(0.3) ? random.some(NAMES, random.below(3)) : undefined;
  const members = random.some(NAMES, random.below(4)).filter((name) => !slots?.includes(name));
  const chain = random.weighted([
    [3, `def walk(self): return "${owner}>" + super().walk()`],
    [1, `def walk(self): return "${owner}"`],
    [2, "pass"],
  ]);
  const slotLine = slots ? [`__slots__ = ${JSON.stringify(slots)}`] : [];
  return [...slotLine, ...members.map((name) => member(random, owner, name)), ...hooks(random, owner), chain];
}

/** Bases that cannot be combined give way to the first of them. */
function classStatement(random: Chooser, index: number): string[] {
  const name = `C${index}`;
  const earlier = Array.from({ length: index }, (_, each) => `C${each}`);
  const bases = index === 0 ? ["Root"] : random.some(earlier, 1 + random.below(3));
  const body = classBody(random, name, true).map((line) => `    ${line}`);
  return [
    `bases = (${bases.join(", ")},)`,
    'try: type("Trial", bases, {})',
    "except TypeError: bases = bases[:1]",
    `class ${name}(*bases):`,
    ...body,
  ];
}

function lookup(random: Chooser, classCount: number, line: number): string {
  const cls = `C${random.below(classCount)}`;
  const object = `o${random.below(classCount)}`;
  const name = random.pick(NAMES);
  const holder = random.chance(0.8) ? object : cls;
  const stored = holder === cls ? `${cls}.${name}` : "own";
  return random.weighted([
    [10, `show(${line}, ${holder}.${name})`],
    [2, `show(${line}, getattr(${holder}, "${name}", None))`],
    [2, `show(${line}, super(C0, ${object}).${name})`],
    [2, `show(${line}, super(type(${object}), ${object}).${name})`],
    [3, `show(${line}, ${object}.walk())`],
    [5, `${holder}.${name} = "${stored}"; show(${line}, None)`],
    [2, `del ${holder}.${name}; show(${line}, None)`],
  ]);
}

/** Each lookup prints one line: its line number, its result, and the hooks that ran. */
export function generateLookups(seed: number): string {
  const random = new Chooser(seed);
  const classCount = 2 + random.below(5);
  const lines = [...PRELUDE, "class Meta(type):", ...classBody(random, "Meta", false).map((line) => `    ${line}`)];
  lines.push(
    `class Root(metaclass=${random.pick(["Meta", "type"])}):`,
    "    __slots__ = ()",
    '    def walk(self): return "Root"',
  );
  for (let index = 0; index < classCount; index++)
    lines.push(...classStatement(random, index), `o${index} = C${index}()`);
  lines.push("log.clear()");
  for (let count = 0; count < LOOKUPS; count++) {
    const line = lines.length + 1;
    lines.push(`try: ${lookup(random, classCount, line)}`, `except Exception as error: show(${line}, error)`);
  }
  return lines.join("\n");
}
