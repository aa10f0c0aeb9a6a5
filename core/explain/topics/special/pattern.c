// The topic of a sequence pattern or a mapping pattern. Its first test reads one flag of the subject's type, which
// comes from a base or from a registration. No method is looked for.
#include "explain/findings/findings.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/report/members.h"
#include "explain/report/memory.h"
#include "explain/report/trace.h"
#include "explain/topics/special/special.h"

static bool is_pattern(Explainer *ex, const Step *first) {
  return (first->syntax == SYNTAX_SEQUENCE || first->syntax == SYNTAX_MAPPING) &&
         is_describable(ex->vm, first->subject);
}

static const char *shape_of(const Step *step) { return step->syntax == SYNTAX_SEQUENCE ? "Sequence" : "Mapping"; }
static bool has_passed(Explainer *ex) { return ex->topic->root->result == ex->vm->yes; }

static const CPythonPlace pattern_place = {"_PyEval_EvalFrameDefault", "Python/ceval.c"};

static void show_test(StepWriter *writer, const StepNode *root) {
  Object *subject = root->step.subject;
  ShownStep shown = {"shape-pattern", subject, .name = shape_of(&root->step), .cpython = pattern_place,
                     .has_no_source = true};
  show_step(writer, root, &shown);
  shown.kind = "shape-flag";
  shown.detail = type_of(subject);
  writer->depth++;
  put_flag(show_step(writer, root, &shown), "outcome", has_passed(writer->ex));
  writer->depth--;
  follow_type(writer, subject, type_of(subject));
  light_field(writer, type_of(subject), "tp_flags");
}

static void show_answer(StepWriter *writer, const StepNode *root) {
  show_value_verdict(writer, root, root->step.subject, root->result, pattern_place);
}

static const StepForm pattern_steps[STEP_KIND_COUNT] = {[STEP_OPERATOR_SITE] = {show_test, show_answer}};

static bool is_text(Object *object) {
  return is_str(object) || is_bytes(object) || base_named(type_of(object), "bytearray");
}

static void put_reason(Explainer *ex) {
  const Step *step = &ex->topic->root->step;
  const char *kind = has_passed(ex) ? "has-shape" : "lacks-shape";
  if (!has_passed(ex) && step->syntax == SYNTAX_SEQUENCE && is_text(step->subject)) kind = "text-is-no-sequence";
  put_text(start_reason(ex, kind, NULL, type_of(step->subject)).names, NULL, shape_of(step));
}

// A class of the program's that has the methods of that shape, and the flag of neither.
static void examine(Explainer *ex) {
  Vm *vm = ex->vm;
  const Step *step = &ex->topic->root->step;
  Type *type = type_of(step->subject);
  bool has_keys = type_lookup(vm, type, intern_text(vm, "keys")) != NULL;
  if (type->flags & (FLAG_SEQUENCE | FLAG_MAPPING) || has_keys != (step->syntax == SYNTAX_MAPPING)) return;
  if (!users_class_defining(vm, type, vm->names[NAME_GETITEM]) || !type_lookup(vm, type, vm->names[NAME_LEN])) return;
  Record *finding = add_finding(ex, "pattern-needs-registration", &(Key){type}, NULL, type->site.line);
  if (!finding) return;
  put_label(ex, finding, "type", type);
  put_text(finding, "abc", shape_of(step));
  add_definition(ex, type, vm->names[NAME_GETITEM]);
  add_definition(ex, type, vm->names[NAME_LEN]);
}

static Interest interest(Explainer *ex) {
  return is_programs_object(ex->topic->subject) ? INTEREST_INHERITED : INTEREST_PLAIN;
}

const TopicKind shape_pattern_topic = {
    .name = "shape-pattern",
    .numbering = FOUND_BY_SITE,
    .first_step = STEP_OPERATOR_SITE,
    .starts_topic = is_pattern,
    .steps = pattern_steps,
    .examine = examine,
    .interest = interest,
    .put_focus = put_site_operands,
    .put_reason = put_reason,
};
