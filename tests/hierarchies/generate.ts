// Makes a random program about a class hierarchy. The same version and seed always give the same program.
import { read } from "../../scripts/lib/paths.js";
import { Chooser } from "./chooser.ts";

const PRELUDE = read("tests/hierarchies/prelude.py");
const BUILTIN_BASES = ["int", "str", "list", "dict", "tuple", "float", "set", "Exception", "OSError", "object"];
const LIBRARY_ABCS = ["Sized", "Iterable", "Hashable", "Callable", "Container", "Collection", "Sequence", "Mapping"]
  .map((name) => `cabc.${name}`)
  .concat("numbers.Number", "numbers.Integral");
const METHODS = ["run", "close", "__len__", "__iter__", "__contains__", "__call__", "__int__"];
const VALUES = ["1", "True", "'a'", "[]", "{}", "()", "None", "1.5", "len"];
const HINTS = [
  "typing.List",
  "typing.Sized",
  "typing.Iterable",
  "typing.List[int]",
  "typing.Any",
  "typing.SupportsInt",
];

const tuple = (items: string[]) => `(${items.map((item) => `${item},`).join(" ")})`;

/** The names that the program has bound so far, and the statements that bind and use them. */
class World extends Chooser {
  readonly metaclasses: string[] = [];
  readonly classes: string[] = [];
  readonly protocols: string[] = [];
  readonly instances: string[] = [];
  readonly asked: string[] = [];
  // In 3.6 chance decides whether an ABC asks about an object's type or its __class__ first. A program for it
  // therefore has either objects that claim a class, or what would reveal that order: subclass hooks and mutation.
  readonly hasClaims: boolean;
  readonly revealsOrder: boolean;
  // In 3.6 importing typing gives the collections' ABCs subclasses, whose walk the engine leaves out.
  readonly hasTyping: boolean;
  readonly hasLibraryBases: boolean;

  constructor(
    readonly minor: number,
    seed: number,
  ) {
    super(seed * 16 + minor);
    this.hasClaims = minor > 6 || seed % 3 === 0;
    this.revealsOrder = minor > 6 || !this.hasClaims;
    this.hasTyping = minor > 6 || seed % 2 === 0;
    this.hasLibraryBases = minor > 6 || !this.hasTyping;
  }

  /** A class statement, which may fail: random bases often conflict. */
  define(name: string, header: string[], body: string[], decorator = "") {
    const lines = [decorator, `class ${name}(${header.join(", ")}):`, ...["pass", ...body].map((line) => `  ${line}`)];
    const indented = lines.filter(Boolean).map((line) => `  ${line}`);
    return ["try:", ...indented, "except Exception as error:", `  ${name} = stand_in("${name}", error)`].join("\n");
  }

  /** What a hook does after it has logged its call. */
  hookAnswer(inherited: string) {
    const chosen = `among(other, "${this.some(["C0", "C1", "C2", "C3", "C4", "C5", "int"], 3).join(" ")}")`;
    return this.weighted([
      [6, inherited],
      [3, `${chosen} or ${inherited}`],
      [2, `False if ${chosen} else ${inherited}`],
      [1, `fail() if ${chosen} else ${inherited}`],
      [1, `Answer(${chosen})`],
      [1, `hasattr(other, "${this.pick(METHODS)}")`],
      [1, this.pick(["True", "False", "None", "1", "NotImplemented"])],
    ]);
  }

  hook(name: string, inherited = `super().${name}(other)`) {
    return `def ${name}(cls, other): note("${name}", cls, other); return ${this.hookAnswer(inherited)}`;
  }

  checkHooks(chance: number) {
    const names = this.revealsOrder ? ["__instancecheck__", "__subclasscheck__"] : ["__instancecheck__"];
    return names.filter(() => this.chance(chance)).map((name) => this.hook(name));
  }

  metaclass() {
    const name = `M${this.metaclasses.length}`;
    const bases = this.some([...this.metaclasses, "abc.ABCMeta", "abc.ABCMeta", "type"], this.chance(0.2) ? 2 : 1);
    const body = this.checkHooks(0.6);
    if (this.chance(0.1)) body.push(`def mro(cls): return [*super().mro()[:-1], Mixin, object]`);
    if (this.chance(0.1)) body.push(this.method());
    this.metaclasses.push(name);
    return this.define(name, bases, body);
  }

  method() {
    const name = this.pick(METHODS);
    return this.weighted([
      [8, `def ${name}(self): return 0`],
      [1, `${name} = None`],
      [1, `${name} = property(lambda self: 0)`],
    ]);
  }

  claim() {
    const claimed = this.weighted([
      [8, this.anyClass()],
      [1, this.pick([this.minor > 6 ? "None" : "int", "fail()", "self.missing", "type"])],
    ]);
    return `__class__ = property(lambda self: note("__class__", self) or ${claimed})`;
  }

  classBody() {
    const body = [...this.times(this.below(3), () => this.method()), ...this.checkHooks(0.04)];
    if (this.revealsOrder && this.chance(0.3))
      body.push("@classmethod", this.hook("__subclasshook__", "NotImplemented"));
    if (this.hasClaims && this.chance(0.15)) body.push(this.claim());
    if (this.chance(0.15)) body.push(`__slots__ = ${this.pick(["()", "()", "('a',)", "('b', '__dict__')"])}`);
    if (this.chance(0.05)) body.push("__hash__ = None");
    return body;
  }

  ordinaryClass() {
    const name = `C${this.classes.length}`;
    const header = this.some([...this.classes, ...this.protocols], this.pick([0, 1, 1, 1, 2, 2, 3]));
    if (this.chance(0.8)) header.sort().reverse(); // Children before parents, which is usually consistent.
    if (this.chance(0.15)) header.push(this.pick(BUILTIN_BASES));
    if (this.hasLibraryBases && this.chance(0.15)) header.push(this.pick([...LIBRARY_ABCS, "abc.ABC"]));
    if (this.chance(header.length ? 0.15 : 0.7)) {
      header.push(`metaclass=${this.pick([...this.metaclasses, "abc.ABCMeta"])}`);
    }
    const statement = this.define(name, header, this.classBody());
    this.classes.push(name);
    return statement;
  }

  protocol() {
    const name = `P${this.protocols.length}`;
    const bases = [...this.some([...this.protocols, "cabc.Sized"], this.below(2)), "typing.Protocol"];
    const body = this.times(this.below(3), () => `def ${this.pick(METHODS)}(self): return 0`);
    if (this.chance(0.2)) body.push("size: int");
    this.protocols.push(name);
    return this.define(name, bases, body, this.chance(0.85) ? "@typing.runtime_checkable" : "");
  }

  instance() {
    const name = `x${this.instances.length}`;
    const made = this.weighted([
      [6, `${this.pick(this.classes)}()`],
      [Number(this.hasClaims), `Proxy(${this.pick([...this.instances, ...VALUES])})`],
    ]);
    this.instances.push(name);
    return `try: ${name} = ${made}\nexcept TypeError: ${name} = object()`;
  }

  anyClass(): string {
    return this.weighted([
      [12, this.pick(this.classes) ?? "object"],
      [3, this.pick(this.protocols) ?? "object"],
      [2, this.pick(LIBRARY_ABCS)],
      [1, this.pick(BUILTIN_BASES)],
      [1, this.pick([...this.metaclasses, "type"])],
    ]);
  }

  /** The second argument of a check. */
  target(): string {
    if (this.chance(0.75)) return this.anyClass();
    const pair = [this.anyClass(), this.anyClass()];
    return this.weighted([
      [5, tuple(this.times(this.below(4), () => (this.chance(0.3) ? this.target() : this.anyClass())))],
      [this.minor >= 10 ? 4 : 0, [...pair, ...this.some(["None"], this.below(2))].join(" | ")],
      [Number(this.hasTyping), `typing.Union[${pair}]`],
      [Number(this.hasTyping), this.pick(HINTS)],
      [1, this.pick([...this.instances, `LookAlike(${pair})`])],
    ]);
  }

  check() {
    const value = this.weighted([
      [8, this.pick(this.instances)],
      [1, this.pick(VALUES)],
      [1, this.anyClass()],
    ]);
    const derived = this.chance(0.95)
      ? this.anyClass()
      : this.pick([value, this.hasLibraryBases ? `LookAlike(${this.anyClass()})` : value]);
    const fresh = this.chance(0.55)
      ? `isinstance(${value}, ${this.target()})`
      : `issubclass(${derived}, ${this.target()})`;
    // Asking again is what shows the caches.
    this.asked.push(this.asked.length && this.chance(0.25) ? this.pick(this.asked) : fresh);
    return `check(lambda: ${this.asked.at(-1)})`;
  }

  registration() {
    if (this.chance(0.2)) return `register(${this.pick(LIBRARY_ABCS)}, ${this.pick(this.classes)})`;
    return `register(${this.pick([...this.classes, ...this.protocols])}, ${this.anyClass()})`;
  }

  mutation() {
    const [cls, instance] = [this.pick(this.classes), this.pick(this.instances)];
    const member = this.pick([...METHODS, "size"]);
    return this.weighted([
      [3, `setattr(${cls}, "__bases__", ${tuple(this.some(this.classes, 1 + this.below(2)))})`],
      [2, `setattr(${instance}, "__class__", ${cls})`],
      [1, `change_metaclass(${cls}, ${this.pick(this.metaclasses) ?? "type"})`],
      [3, `setattr(${this.pick([cls, cls, instance])}, "${member}", ${this.pick(["lambda self: 0", "None"])})`],
      [1, `delattr(${cls}, "${member}")`],
      [1, `delattr(${this.pick(this.metaclasses) ?? cls}, "${this.pick(["__instancecheck__", "__subclasscheck__"])}")`],
    ]);
  }

  laterStatement() {
    if (this.chance(0.75)) return this.check();
    if (this.chance(0.1)) return this.ordinaryClass();
    return `change(lambda: ${this.revealsOrder && this.chance(0.55) ? this.mutation() : this.registration()})`;
  }

  crowd() {
    return `check_crowd(${tuple(this.some(this.classes, 3))}, ${tuple(this.times(3, () => this.anyClass()))})`;
  }
}

/** The statements of one program, which go after the prelude. */
export function generate(python: string, seed: number): string[] {
  const world = new World(Number(python.slice(2)), seed);
  return [
    world.hasTyping ? "import typing" : "",
    ...world.times(world.below(4), () => world.metaclass()),
    ...world.times(world.minor >= 8 ? world.below(3) : 0, () => world.protocol()),
    ...world.times(3 + world.below(6), () => world.ordinaryClass()),
    ...world.times(6, () => world.instance()),
    ...world.times(64, () => world.laterStatement()),
    world.crowd(),
  ];
}

export const programOf = (statements: string[]) => `${PRELUDE}\n${statements.join("\n")}\n`;

/** Each check prints one line that starts with a question mark. */
export const countChecks = (stdout: string) => stdout.match(/^\?/gm)?.length ?? 0;
