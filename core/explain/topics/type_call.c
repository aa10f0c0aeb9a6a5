// The topic of type(x), which follows one pointer. It is the smallest topic, and a model for a new one.
#include "explain/findings/check.h"
#include "explain/report/label.h"
#include "explain/report/steps.h"
#include "explain/report/trace.h"

static ShownStep type_call_step(const Vm *vm, const StepNode *node, const char *kind) {
  return (ShownStep){kind, .subject = node->step.subject, .detail = node->step.type, .name = "type-call",
                     .cpython = IN_TYPEOBJECT_C(has(vm, SOURCE_TYPE_VECTORCALL) ? "type_vectorcall" : "type_call")};
}

static void show_call(StepWriter *writer, const StepNode *node) {
  ShownStep shown = type_call_step(writer->ex->vm, node, "type-call");
  shown.tests_nothing = true;
  show_step(writer, node, &shown);
  follow_type(writer, node->step.subject, node->step.type);
}

static void show_result(StepWriter *writer, const StepNode *node) {
  ShownStep shown = type_call_step(writer->ex->vm, node, "verdict");
  show_step(writer, node, &shown);
}

static const StepForm type_call_steps[STEP_KIND_COUNT] = {[STEP_TYPE_OF] = {show_call, show_result}};

static Str *type_call_text(Explainer *ex) { return str_format(ex->vm, "type(%s)", label_of(ex, ex->topic->subject)); }

static void examine_type_call(Explainer *ex) { examine_classic_class(ex, ex->topic->subject, true); }

static void put_type_call_focus(Explainer *ex, Record *focus) {
  put_operand(ex, focus, "subject", ex->topic->subject, true);
}

static void put_type_call_reason(Explainer *ex) { start_reason(ex, "type-of", NULL, ex->topic->root->step.type); }

const TopicKind type_call_topic = {
    .name = "type-call",
    .spelled_as = "type(",
    .numbering = LISTED_AS_EVENT,
    .first_step = STEP_TYPE_OF,
    .steps = type_call_steps,
    .text = type_call_text,
    .examine = examine_type_call,
    .put_focus = put_type_call_focus,
    .put_reason = put_type_call_reason,
};
