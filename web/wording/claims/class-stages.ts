// What the sentences about the stages of a class statement claim.
import type * as words from "../en/topics/class-stages.ts";
import type { ClaimsOf } from "./claims.ts";

/** A hook that is written in Python ran, unless its arguments did not fit. */
const called = (name: string) =>
  ["'NAME' in own(detail)", "not is_python(detail, 'NAME') or ran(detail, 'NAME') or real.error"].map((claim) =>
    claim.replaceAll("NAME", name),
  ) as [string, string];

export const steps: ClaimsOf<typeof words.steps> = {
  "stage mro-entries": ["any(hasattr(base, '__mro_entries__') and not is_class(base) for base in real.written_bases)"],
  "stage prepare": called("__prepare__"),
  "stage body": ["not is_class(real.answer) or '__module__' in own(real.answer)"],
  "stage call": called("__call__"),
  "stage new": called("__new__"),
  "stage set-name": called("__set_name__"),
  "stage init-subclass": [
    ...called("__init_subclass__"),
    "not is_class(real.answer) or detail is next(c for c in mro(real.answer)[1:] if '__init_subclass__' in own(c))",
  ],
  "stage init": called("__init__"),
  "stage decorator": ["not real.error"],
};

export const findings: ClaimsOf<typeof words.findings> = {
  "class-creation-order late-descriptor": [
    "provider(type_of(own(subject)[said.name]), '__set_name__') is target",
    "not ran(target, '__set_name__')",
  ],
  "class-creation-order name-unbound": ["isinstance(real.error, NameError)", "said.name == real.name"],
  "class-creation-order too-early": ["said.method in own(target)", "said.name in str(real.error)"],
};
