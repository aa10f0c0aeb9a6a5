// Every English word. Its shape is the one that each other language must have.
import { callouts } from "./callouts.ts";
import { capture } from "./capture.ts";
import { course } from "./course.ts";
import { element } from "./element.ts";
import { grammar } from "./grammar.ts";
import { ui } from "./interface.ts";
import { lessons } from "./lessons.ts";
import { picture } from "./picture.ts";
import { damage, notes, problems } from "./problems.ts";
import { saving } from "./saving.ts";
import { share } from "./share.ts";
import { limits } from "./stops.ts";
import { tags } from "./tags.ts";
import { terms } from "./terms.ts";
import * as attribute from "./topics/attribute.ts";
import * as byClass from "./topics/by-class.ts";
import * as check from "./topics/check.ts";
import * as classCall from "./topics/class-call.ts";
import * as classStages from "./topics/class-stages.ts";
import * as classStatement from "./topics/class-statement.ts";
import * as common from "./topics/common.ts";
import * as except from "./topics/except.ts";
import * as method from "./topics/method.ts";
import * as operation from "./topics/operation.ts";
import * as operator from "./topics/operator.ts";
import * as typeCall from "./topics/type-call.ts";

export const words = {
  callouts,
  capture,
  course,
  damage,
  element,
  grammar,
  lessons,
  limits,
  notes,
  picture,
  problems,
  saving,
  share,
  tags,
  terms,
  ui,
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
  decisions: check.decisions,
  demands: classStatement.demands,
};

export type Words = typeof words;
