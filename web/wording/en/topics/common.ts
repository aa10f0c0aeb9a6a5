// The words for the steps that any topic may have, and the ways in which it can end without an answer.
import { act } from "../../forms.ts";

export const steps = {
  "code-line": act("Run line {line}", "Line {line} of the program runs."),
  "value-verdict": act("The result", "The result is {value}."),
  "done-verdict": act("Done", "It is done."),
  raised: act("It raises", "An exception is raised here."),
  "raised-verdict": act("No answer", "Instead of an answer, it raises {error}"),
  stopped: act("No answer", "The run was stopped here, so there is no answer."),
};

export const reasons = {
  raised: "It raised {error}",
  stopped: "The run was stopped before this was decided.",
};
