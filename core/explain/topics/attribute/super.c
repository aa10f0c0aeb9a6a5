// The topic of the call super() itself, which settles where the search for the next method will start.
#include "explain/findings/attribute.h"
#include "explain/report/trace.h"
#include "explain/topics/attribute/attribute.h"

static bool calls_super(Explainer *ex, const Step *first) { return first->subject == as_object(ex->vm->types.super); }

static void note(Explainer *ex, StepNode *node) {
  if (node == ex->topic->root) {
    node->step.index = node->step.args ? node->step.args->count : 2;
    ex->topic->subject = first_argument(ex->vm) ? first_argument(ex->vm) : node->step.subject;
  } else if (node->step.kind == STEP_SUPER_ARGUMENTS) {
    ex->topic->subject = node->step.subject;
    ex->topic->target = node->step.target;
  }
}

static void show_call(StepWriter *writer, const StepNode *root) {
  const char *kind = root->step.index ? "explicit-super" : "implicit-super";
  show_step(
      writer, root,
      &(ShownStep){kind, writer->ex->topic->subject, .cpython = IN_TYPEOBJECT_C("super_init"), .has_no_source = true});
}

static void show_arguments(StepWriter *writer, const StepNode *node) {
  const Step *step = &node->step;
  Type *type = step->type ? step->type : type_of(step->subject);
  show_step(
      writer, node,
      &(ShownStep){"super-arguments", step->subject, step->target, type, .cpython = IN_TYPEOBJECT_C("supercheck")});
  follow_type(writer, step->subject, type);
}

static void show_end(StepWriter *writer, const StepNode *root) {
  show_value_verdict(writer, root, writer->ex->topic->subject, root->result, IN_TYPEOBJECT_C("super_init"));
}

static const StepForm super_steps[STEP_KIND_COUNT] = {
    [STEP_CALL_SITE] = {show_call, show_end},
    [STEP_SUPER_ARGUMENTS] = {show_arguments},
};

// What is read from the super object tells more.
static Interest interest(Explainer *ex) { return INTEREST_PLAIN; }

static void put_focus(Explainer *ex, Record *focus) {
  put_operand(ex, focus, "subject", ex->topic->subject, true);
  put_operand(ex, focus, "target", ex->topic->target, true);
}

static void put_reason(Explainer *ex) {
  Object *made = ex->topic->root->result;
  const Super *super = made ? super_of(ex->vm, made) : NULL;
  if (!super) {
    start_reason(ex, made ? "unbound-super" : "raised", NULL, NULL);
    return;
  }
  const Tuple *mro = as_type(super->self_class)->mro ? as_type(super->self_class)->mro : ex->vm->empty_tuple;
  int first = index_by_identity(mro, super->this_class) + 1;
  ReasonRecord reason = start_reason(ex, "super-object", super->this_class, super->self_class);
  put_labels(ex, reason.names, mro->items + first, mro->count - first, NULL);
}

const TopicKind super_topic = {
    .name = "super",
    .numbering = FOUND_BY_SITE,
    .first_step = STEP_CALL_SITE,
    .starts_topic = calls_super,
    .concerns_program = calls_super,
    .steps = super_steps,
    .note = note,
    .examine = examine_super,
    .interest = interest,
    .put_focus = put_focus,
    .put_reason = put_reason,
};
