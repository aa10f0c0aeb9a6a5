// Makes a random program about operators, calling classes and making them. Every special method logs its call, so the
// output shows the order of the calls as well as each result.
import { read } from "../../scripts/lib/paths.js";
import { Chooser } from "./chooser.ts";

const PRELUDE = read("tests/hierarchies/special_prelude.py");

const OPERATORS = { "+": "add", "*": "mul", "-": "sub", "**": "pow", "|": "or" };
const COMPARISONS = { "==": "eq", "!=": "ne", "<": "lt", ">": "gt", "<=": "le", ">=": "ge" };
const BINARY_METHODS = [
  ...Object.values(OPERATORS).flatMap((name) => [name, `r${name}`, `i${name}`]),
  ...Object.values(COMPARISONS),
];
const BUILTIN_BASES = ["int", "list", "tuple", "str", "float"];
const VALUES = ["2", "'a'", "[1]", "(1,)", "1.5", "None"];

class World extends Chooser {
  readonly metaclasses: string[] = [];
  readonly classes: string[] = [];
  readonly instances: string[] = [];
  /** A few of the operators, so that the methods of different classes meet. */
  readonly operators = this.some(Object.entries(OPERATORS), 2);

  define(name: string, header: string[], body: string[]) {
    const lines = [`class ${name}(${header.join(", ")}):`, ...["pass", ...body].map((line) => `  ${line}`)];
    return [
      "try:",
      ...lines.map((line) => `  ${line}`),
      "except Exception as error:",
      `  ${name} = stand_in(error)`,
    ].join("\n");
  }

  method(owner: string, name: string, parameters: string, answer: string) {
    return `def __${name}__(${parameters}): note("${owner}.${name}"); return ${answer}`;
  }

  metaclass() {
    const name = `M${this.metaclasses.length}`;
    const passOn = (method: string, first = "") => `super().__${method}__(${first}*args, **keywords)`;
    const called = this.weighted([
      [6, passOn("call")],
      [1, "None"],
      [1, "cls.__new__(cls)"],
    ]);
    const body = [
      this.method(name, "call", "cls, *args, **keywords", called),
      this.method(name, "new", "cls, *args, **keywords", passOn("new", "cls, ")),
      this.method(name, "init", "cls, *args, **keywords", passOn("init")),
      `@classmethod\n    ${this.method(name, "prepare", "cls, *args, **keywords", "{}")}`,
      this.method(name, "len", "cls", "0"),
      this.method(name, this.pick(this.operators)[1], "cls, other", `"${name}"`),
    ].filter(() => this.chance(0.45));
    const statement = this.define(name, [this.pick([...this.metaclasses, "type", "abc.ABCMeta"])], body);
    this.metaclasses.push(name);
    return statement;
  }

  binaryMethod(owner: string) {
    const isInUse = (name: string) => name.length === 2 || this.operators.some(([, each]) => name.endsWith(each));
    const name = this.pick(BINARY_METHODS.filter(isInUse));
    if (this.chance(0.04)) return `__${name}__ = None`;
    const answer = this.weighted([
      [4, `"${owner}.${name}"`],
      [5, "NotImplemented"],
      [1, "fail()"],
      [1, "0"],
      [1, `super().__${name}__(other)`],
    ]);
    return this.method(owner, name, "self, other", answer);
  }

  otherMethod(owner: string) {
    const [name, parameters, answers] = this.pick<[string, string, string[]]>([
      ["bool", "self", ["True", "False", "1"]],
      ["len", "self", ["0", "2", "-1"]],
      ["hash", "self", ["7"]],
      ["index", "self", ["2"]],
      ["neg", "self", ["5"]],
      ["iter", "self", ["iter([2])", "5"]],
      ["getitem", "self, key", ["[1, 2][key]"]],
      ["contains", "self, item", ["[]", "True"]],
      ["call", "self", ["3"]],
    ]);
    return this.chance(0.08) ? `__${name}__ = None` : this.method(owner, name, parameters, this.pick(answers));
  }

  creationMethods(owner: string) {
    const made = this.weighted([
      [6, "super().__new__(cls)"],
      [1, "super().__new__(cls, *args)"],
      [1, "5"],
      [1, `object.__new__(${this.pick(this.classes) ?? "cls"})`],
    ]);
    const initialised = this.weighted([
      [4, "super().__init__()"],
      [3, "None"],
      [2, "super().__init__(*args)"],
      [1, "1"],
    ]);
    const methods: [number, string][] = [
      [0.25, this.method(owner, "new", "cls, *args", made)],
      [0.45, this.method(owner, "init", "self, *args", initialised)],
      [0.2, this.method(owner, "init_subclass", "cls", "super().__init_subclass__()")],
      [0.2, "field = Field()"],
      [0.1, "run = abc.abstractmethod(lambda self: 0)"],
      [0.2, "run = 0"],
    ];
    return methods.filter(([chance]) => this.chance(chance)).map(([, method]) => method);
  }

  ordinaryClass() {
    const name = `C${this.classes.length}`;
    const header = this.some(this.classes, this.pick([0, 1, 1, 2]))
      .sort()
      .reverse();
    if (this.chance(0.15)) header.push(this.pick(BUILTIN_BASES));
    if (this.chance(0.25)) header.push(`metaclass=${this.pick(this.metaclasses)}`);
    const body = [
      ...this.creationMethods(name),
      ...this.times(this.below(6), () => this.binaryMethod(name)),
      ...this.times(this.below(3), () => this.otherMethod(name)),
    ];
    this.classes.push(name);
    return this.define(name, header, body);
  }

  instance(cls: string) {
    this.instances.push(`x${cls}`);
    return `x${cls} = bare(${cls})`;
  }

  operand() {
    return this.weighted([
      [8, this.pick(this.instances)],
      [2, this.pick(VALUES)],
      [1, this.pick(this.classes)],
    ]);
  }

  question() {
    const [left, right, symbol] = [this.operand(), this.operand(), this.pick(this.operators)[0]];
    const unary = ["not X", "len(X)", "-X", "list(X)", "2 in X", "X[0]", "len({X})", "call(X)"];
    const expression = this.weighted([
      [5, `${left} ${symbol} ${right}`],
      [2, `operator.i${OPERATORS[symbol as keyof typeof OPERATORS]}(${left}, ${right})`],
      [4, `${left} ${this.pick(Object.keys(COMPARISONS))} ${right}`],
      [3, this.pick(unary).replace("X", this.pick(this.instances))],
      [4, `${this.pick(this.classes)}(${this.pick(["", "", "1"])})`],
    ]);
    return `ask(lambda: ${expression})`;
  }
}

/** The statements of one program, which go after the prelude. */
export function generate(python: string, seed: number): string[] {
  const world = new World(seed * 16 + Number(python.slice(2)));
  return [
    ...world.times(1 + world.below(2), () => world.metaclass()),
    ...world.times(4 + world.below(4), () => world.ordinaryClass()),
    ...world.classes.map((cls) => world.instance(cls)),
    ...world.times(64, () => world.question()),
  ];
}

export const programOf = (statements: string[]) => `${PRELUDE}\n${statements.join("\n")}\n`;
