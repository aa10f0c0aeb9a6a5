// Findings about super() and method calls: an object that is passed where it is not wanted, or missing where it is.
#include "explain/findings/attribute.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/watching/watch.h"
#include "lang/code.h"

static const char *fault_of_super(Explainer *ex) {
  const StepNode *root = ex->topic->root, *test = last_child_of_kind(root, STEP_SUPER_ARGUMENTS);
  const Code *code = ((Function *)running_function(ex->vm))->code;
  if (root->step.index > 0) return test ? "unrelated" : NULL;
  if (code->name->bytes[0] == '<' && (code->flags & CODE_FUNCTION)) return "inner-function";
  return test ? "unrelated" : "no-method";
}

void examine_super(Explainer *ex) {
  const Topic *topic = ex->topic;
  if (topic->root->outcome != OUTCOME_RAISED || !raised_error(ex) || ran_without_end(ex)) return;
  const char *fault = fault_of_super(ex);
  Record *finding =
      fault ? add_finding(ex, "super-wrong-arguments", &(Key){topic->occurrence.site}, topic->target, 0) : NULL;
  if (!finding) return;
  put_text(finding, "fault", fault);
  put_label(ex, finding, "type", type_of(topic->subject));
}

static void find_super_of_own_class(Explainer *ex, const Step *call) {
  if (!is_through_super(ex->topic->occurrence.site) || call->member != running_function(ex->vm)) return;
  if (!is_first_of_its_site(ex)) return;
  Record *finding = add_attribute_finding(ex, "super-wrong-arguments", call->owner, 0);
  if (finding) put_text(finding, "fault", "own-class");
}

static bool is_named_self(const Code *code) {
  const Str *first = code->positional_count ? code->variables[0]->name : NULL;
  return first && (str_is(first, "self") || str_is(first, "cls"));
}

// The call failed before the method started, and would have fitted with one argument more or one fewer.
static void find_misplaced_self(Explainer *ex, const Step *call) {
  const Function *function = (Function *)call->member;
  const Code *code = function->code;
  int defaults = function->defaults ? as_sequence(function->defaults)->count : 0, given = call->index;
  if (call->subject && !is_named_self(code) && given == code->positional_count && !(code->flags & CODE_STAR)) {
    add_attribute_finding(ex, "instance-passed-as-first-argument", call->owner, code->header_line);
    return;
  }
  bool is_plain = own_attribute(ex->vm, as_object(call->owner), call->name) == call->member;
  bool lacks_object = !call->subject && is_type(ex->topic->subject) && is_plain && is_named_self(code);
  if (!lacks_object || given + 1 != code->positional_count - defaults) return;
  Record *finding = add_attribute_finding(ex, "class-not-instance", call->owner, 0);
  if (finding) put_text(finding, "given", "class-for-method");
}

void examine_method_call(Explainer *ex) {
  const StepNode *root = ex->topic->root;
  const Exception *error = raised_error(ex);
  if (ran_without_end(ex))
    find_super_of_own_class(ex, &root->step);
  else if (root->outcome == OUTCOME_RAISED && error && !error->traceback && base_named(type_of(error), TYPE_ERROR))
    find_misplaced_self(ex, &root->step);
}
