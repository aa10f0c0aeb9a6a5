// The three programs on which engines are compared, with what CPython 3.14 prints for each.

export interface Program {
  source: string;
  stdout: string;
}

export const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

const METACLASS = `class MetaSizeable(type):
    def __instancecheck__(cls, instance):
        print("__instancecheck__ call")
        return hasattr(instance, "__len__")

class Sizeable(metaclass=MetaSizeable):
    pass

class B(object):
    pass

b = B()
print(isinstance(b, Sizeable))
print(isinstance([], Sizeable))
`;

const TYPING = `import typing, collections.abc

@typing.runtime_checkable
class Closeable(typing.Protocol):
    def close(self): ...

class File:
    def close(self):
        pass

print(isinstance([], typing.Iterable))
print(isinstance(3, collections.abc.Sized))
print(isinstance(File(), Closeable))
print(isinstance([], Closeable))
`;

function basesOf(index: number): string {
  if (index < 10) return "object";
  if (index === 10) return "C9";
  return index % 7 === 0 ? `C${10 + ((index - 10) >> 1)}, C${index % 9}` : `C${10 + ((index - 11) >> 1)}`;
}

/** 300 classes and 5,000 checks. It has plain inheritance only, so that every engine can get it right. */
const LARGE = `${lines(300, (index) => `class C${index}(${basesOf(index)}):\n    pass`)}
classes = [${Array.from({ length: 300 }, (_, index) => `C${index}`).join(", ")}]
checks = hits = digest = 0
for i in range(100):
    obj = classes[299 - 2 * i]()
    for j in range(50):
        checks += 1
        if isinstance(obj, classes[j]):
            hits += 1
            digest = (digest * 31 + checks) % 1000003
print(checks, hits, digest)
`;

export const PROGRAMS = {
  metaclass: { source: METACLASS, stdout: "__instancecheck__ call\nFalse\n__instancecheck__ call\nTrue\n" },
  typing: { source: TYPING, stdout: "True\nFalse\nTrue\nFalse\n" },
  large: { source: LARGE, stdout: "5000 728 587898\n" },
} satisfies Record<string, Program>;

export const FIFTY_LINES = METACLASS + lines(12, (index) => `class C${index}(B):\n    def size(self):\n        pass`);
