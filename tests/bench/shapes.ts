// Programs of any size, each of a shape that could make some part of the work grow faster than the text.
import { lines } from "./programs.ts";

const names = (count: number, prefix: string) =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`).join(", ");

/** Each makes one check, on its last line. */
export const SHAPES = {
  "deep chain": (size) => `class C0: pass
${lines(size, (index) => `class C${index + 1}(C${index}): pass`)}isinstance(C${size}(), C0)`,

  "wide diamond": (size) => `class Top: pass
${lines(size, (index) => `class C${index}(Top): pass`)}class Bottom(${names(size, "C")}): pass
isinstance(Bottom(), Top)`,

  "long tuple": (size) => `${lines(size, (index) => `class C${index}: pass`)}isinstance(1, (${names(size, "C")}))`,

  "many ABCs": (size) => `from abc import ABC
class Top(ABC): pass
${lines(size, (index) => `class C${index}(Top): pass`)}isinstance(1, Top)`,

  dataclasses: (size) => `from dataclasses import dataclass
${lines(size, (index) => `@dataclass\nclass C${index}:\n    x: int\n    y: str = ""`)}isinstance(C0(1), C1)`,

  "long hook": (size) => `class Meta(type):
    def __instancecheck__(cls, instance):
        total = 0
        for step in range(${30 * size}):
            total += step % 7
        return total > 0
class Slow(metaclass=Meta): pass
isinstance(1, Slow)`,
} satisfies Record<string, (size: number) => string>;
