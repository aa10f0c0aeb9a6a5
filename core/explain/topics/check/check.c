// The topics isinstance and issubclass. A class pattern is an isinstance too.
#include "explain/topics/check/check.h"
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/reason.h"

enum { LONG_MRO = 50 };

Str *hook_name(Vm *vm, bool is_for_subclass) {
  return vm->names[is_for_subclass ? NAME_SUBCLASSCHECK : NAME_INSTANCECHECK];
}

bool is_about_classes(const StepNode *node) {
  while (node->parent && !is_question(node)) node = node->parent;
  return node->step.kind == STEP_ISSUBCLASS;
}

static bool is_asked_by_program(Explainer *ex, const Step *step) { return !in_library(ex->vm); }

// The run finds a method through a cache, so it pays nothing for making us search a long MRO again and again.
static Type *class_defining(Explainer *ex, Type *type, Str *name) {
  bool is_too_dear = type->mro && type->mro->count > LONG_MRO && is_over_budget(ex);
  return is_too_dear ? NULL : type_defining(ex->vm, type, name);
}

// A hook borrowed from type, as in `__instancecheck__ = type.__instancecheck__`, is the default rule.
static bool is_programs_hook(Vm *vm, Type *owner, Str *name) {
  return is_users_hook(vm, owner, name) && dict_get_str(owner->dict, name) != dict_get_str(vm->types.type->dict, name);
}

// For a step that calls a hook: whose hook is it?
static void note_hook(Explainer *ex, StepNode *node) {
  Step *step = &node->step;
  if (step->kind == STEP_SUBCLASS_HOOK || step->kind == STEP_ABC_DELEGATE) {
    step->owner = class_defining(ex, as_type(step->target), step->name);
    if (!step->owner) step->owner = class_defining(ex, type_of(step->target), step->name);
  } else if (step->kind != STEP_HOOK_CALL) {
    return;
  }
  node->runs_program_code = is_programs_hook(ex->vm, step->owner, step->name);
}

static Str *check_text(Explainer *ex) {
  const Topic *check = ex->topic;
  return str_format(ex->vm, "%s(%s, %s)", topic_name(ex), label_of(ex, check->subject), value_label(ex, check->target));
}

static void put_check_focus(Explainer *ex, Record *focus) {
  put_number(focus, "check", ex->topic->number);
  put_operand(ex, focus, "subject", ex->topic->subject, true);
  put_operand(ex, focus, "target", ex->topic->target, true);
  put_name(ex, focus, "subjectText", written_argument(ex, 0));
  put_name(ex, focus, "targetText", written_argument(ex, 1));
  put_decisions(ex, focus);
}

static void put_check_reason(Explainer *ex) {
  Reason reason = reason_for(ex, ex->topic->root);
  ReasonRecord record = put_reason(ex, &reason);
  put_remarks(ex, &reason, &record);
}

const TopicKind isinstance_topic = {
    .name = "isinstance",
    .spelled_as = "isinstance(",
    .numbering = LISTED_AS_CHECK,
    .first_step = STEP_ISINSTANCE,
    .starts_topic = is_asked_by_program,
    .steps = check_steps,
    .note = note_hook,
    .text = check_text,
    .examine = examine_check,
    .put_focus = put_check_focus,
    .put_reason = put_check_reason,
};

const TopicKind issubclass_topic = {
    .name = "issubclass",
    .spelled_as = "issubclass(",
    .numbering = LISTED_AS_CHECK,
    .first_step = STEP_ISSUBCLASS,
    .starts_topic = is_asked_by_program,
    .steps = check_steps,
    .note = note_hook,
    .text = check_text,
    .examine = examine_check,
    .put_focus = put_check_focus,
    .put_reason = put_check_reason,
};
