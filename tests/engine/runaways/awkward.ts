// A megabyte of text that is hard on the parser, or on the cleaner of pasted text.

const SIZE = 2 ** 20 - 100;
const filled = (piece: string) => piece.repeat(SIZE / Buffer.byteLength(piece));
const numbered = (piece: (n: number) => string) =>
  Array.from({ length: SIZE / piece(999_999).length }, (_, n) => piece(n)).join("");

export const AWKWARD = [
  ...["\n", " ", "\t", "\r", "\\\n", "a", "a ", "'", '"""\n', "`", "```\n", ")", "“", "\u00a0", "名", "1 \n"].map(
    filled,
  ),
  ...[">>> ", ">>> 1\n", ">>> (\n", "... \n", "> ", "In [1]: x\n", "print 'a'\n", "Some prose.\n", " x\n"].map(filled),
  ...["class A: def f(self): ", "if x:\n", "# file: a.py\n", "isinstance(1, int);", "1\n", "'a' ", "f'{1}' "].map(
    filled,
  ),
  numbered((n) => `a${n} = ${n}\n`),
  numbered((n) => `${n}. x = 1\n`),
  numbered((n) => `class C${n}: pass\n`),
  numbered((n) => `isinstance(${n}, int)\n`),
  numbered((n) => `# file: m${n}.py\n`),
  `def f(${numbered((n) => `a${n},`)}): pass`,
  `dict(${numbered((n) => `a${n}=1,`)})`,
  `def f():\n${numbered((n) => ` a${n} = lambda: a${n}\n`)}`,
  `match 1:\n case [${numbered((n) => `a${n},`)}]: pass`,
];
