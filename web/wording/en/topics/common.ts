// The words for the ways in which any topic can end without an answer.
import { act } from "../../forms.ts";

export const steps = {
  raised: act("It raises", "An exception is raised here."),
  "raised-verdict": act("No answer", "Instead of an answer, it raises {error}"),
  stopped: act("No answer", "The run was stopped here, so there is no answer."),
};

export const reasons = {
  raised: "It raised {error}",
  stopped: "The run was stopped before this was decided.",
};
