// The words for an `except` clause.
import { act, cause, test } from "../../forms.ts";

export const steps = {
  "except-verdict": test(
    "Is it caught?",
    "The clause catches the exception.",
    "The clause does not match, so the exception travels on.",
  ),
  except: act("`except {target}`", "The clause tests {subject} against {target} by walking its MRO. It asks no hook."),
};

export const reasons = {
  except: "An `except` clause only walks the MRO; it asks no hook.",
};

export const findings = {
  "hook-skipped except-hook": cause(
    "ignored by except",
    "`except` ignored the hook in {owner}.",
    "{hook} would accept this exception, but `except` only walks its MRO, and never calls a hook.",
    "Inherit from {target}, or catch a real base and test with `isinstance` inside the handler.",
  ),
  "hook-skipped except-register": cause(
    "ignored by except",
    "`except` ignored the registration with {owner}.",
    "It only walks the MRO of the exception, and `register` adds nothing to that.",
    "Inherit from {target}, or catch a real base and test with `isinstance` inside the handler.",
  ),
};
