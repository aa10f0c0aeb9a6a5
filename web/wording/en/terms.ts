// The terms that open a definition wherever a sentence uses them.
import type { Term } from "../forms.ts";

export const terms: Record<"mro" | "metaclass" | "hook" | "abc" | "protocol" | "hint", Term> = {
  mro: [
    "\\bMROs?\\b",
    "The MRO, or method resolution order, is a class followed by all its ancestors, in the order in which Python searches them.",
  ],
  metaclass: [
    "\\bmetaclass(?:es)?\\b",
    "A metaclass is the class of a class: `type`, unless the class or one of its bases names another.",
  ],
  hook: [
    "\\bhooks?\\b",
    "A hook is a method such as `__instancecheck__` that Python calls so that your code can decide a check.",
  ],
  abc: [
    "\\bABCs?\\b",
    "An ABC, or abstract base class, can accept classes that do not inherit from it, because they were registered or have the right methods.",
  ],
  protocol: [
    "\\bprotocols?\\b",
    "A protocol is a class that lists attribute names, and accepts any object that has them all.",
  ],
  hint: [
    "\\btype hints?\\b",
    "A type hint, such as `list[int]`, describes values for a type checker and is usually not a class.",
  ],
};
