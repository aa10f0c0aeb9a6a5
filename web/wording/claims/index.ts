// The claims of every topic.
import type { Words } from "../words.ts";
import * as attribute from "./attribute.ts";
import * as byClass from "./by-class.ts";
import * as check from "./check.ts";
import type { ClaimsOf } from "./claims.ts";
import * as classCall from "./class-call.ts";
import * as classStages from "./class-stages.ts";
import * as classStatement from "./class-statement.ts";
import * as common from "./common.ts";
import * as except from "./except.ts";
import * as method from "./method.ts";
import * as operation from "./operation.ts";
import * as operator from "./operator.ts";
import * as typeCall from "./type-call.ts";

export const CLAIMS: { [Table in "steps" | "reasons" | "findings"]: ClaimsOf<Words[Table]> } = {
  steps: {
    ...check.steps,
    ...classStatement.steps,
    ...except.steps,
    ...typeCall.steps,
    ...operator.steps,
    ...classCall.steps,
    ...byClass.steps,
    ...classStages.steps,
    ...operation.steps,
    ...attribute.steps,
    ...method.steps,
    ...common.steps,
  },
  reasons: {
    ...check.reasons,
    ...classStatement.reasons,
    ...except.reasons,
    ...typeCall.reasons,
    ...operator.reasons,
    ...classCall.reasons,
    ...byClass.reasons,
    ...operation.reasons,
    ...attribute.reasons,
    ...method.reasons,
    ...common.reasons,
  },
  findings: {
    ...check.findings,
    ...classStatement.findings,
    ...except.findings,
    ...typeCall.findings,
    ...operator.findings,
    ...classCall.findings,
    ...byClass.findings,
    ...classStages.findings,
    ...operation.findings,
    ...attribute.findings,
    ...method.findings,
  },
};
