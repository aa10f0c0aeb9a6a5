// What the sentences about a call of `type()` claim.
import type * as words from "../en/topics/type-call.ts";
import type { ClaimsOf } from "./claims.ts";

export const steps: ClaimsOf<typeof words.steps> = {
  "type-call": ["subject is real.subject"],
  "type-call-verdict": ["type is real.answer", "not real.calls"],
};

export const reasons: ClaimsOf<typeof words.reasons> = {
  "type-of": ["type is real.answer"],
};

export const findings: ClaimsOf<typeof words.findings> = {
  "bases-not-a-tuple": ["is_class(subject)", "raises(lambda: TYPE('Made', subject, {}))"],
};
