// Findings about what a protocol's check does, and leaves undone, beyond looking for names.
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"

static Record *add_rule(Explainer *ex, const char *rule, const Key *cause, void *target, int cause_line) {
  Record *finding = add_finding(ex, "protocol-rule", cause, target, cause_line);
  if (finding) put_text(finding, "rule", rule);
  return finding;
}

static void find_inherited_decorator(Explainer *ex, Type *protocol) {
  Vm *vm = ex->vm;
  Str *mark = intern_text(vm, "_is_runtime_protocol");
  Type *owner = type_defining(vm, protocol, mark);
  if (owner == protocol || type_lookup(vm, protocol, mark) != vm->yes) return;
  Record *finding = add_rule(ex, "inherited", &(Key){protocol, owner}, protocol, protocol->site.line);
  if (finding) put_label(ex, finding, "owner", owner);
}

// A method that a child leaves to the protocol may be a default that it means to use. A missing member cannot be.
static void find_untested_members(Explainer *ex, Type *child, Type *protocol) {
  Vm *vm = ex->vm;
  const List *members = needed_methods(ex, protocol);
  List *left_out = list_new(vm);
  bool lacks_one = false;
  for (int i = 0; i < members->count; i++) {
    Str *name = intern_str(vm, as_str(members->items[i]));
    Type *owner = type_defining(vm, child, name);
    bool is_supplied = owner ? !is_protocol(vm, owner) : own_attribute(vm, ex->topic->subject, name) != NULL;
    if (is_supplied) continue;
    list_append(vm, left_out, name);
    lacks_one |= !owner;
  }
  if (left_out->count == 0) return;
  Record *finding = add_rule(ex, "untested", &(Key){child, protocol, 1}, protocol, child->site.line);
  if (!finding) return;
  put_label(ex, finding, "type", child);
  put_all_names(ex, finding, "methods", left_out);
  if (!lacks_one) mark_routine(finding);
}

void examine_protocol(Explainer *ex, const Reason *attempt, Type *target) {
  if (!is_users(target) || !is_protocol(ex->vm, target) || attempt->kind == BECAUSE_EXACT_TYPE) return;
  find_inherited_decorator(ex, target);
  if (attempt->kind == BECAUSE_INHERITS && !is_protocol(ex->vm, attempt->type))
    find_untested_members(ex, attempt->type, target);
}

static const StepNode *last_getter_run(const StepNode *span) {
  for (const StepNode *child = span->last_child; child; child = child->previous) {
    const StepNode *found = child->step.kind == STEP_GETTER_RUN ? child : last_getter_run(child);
    if (found) return found;
  }
  return NULL;
}

void find_getter_that_ran(Explainer *ex) {
  Vm *vm = ex->vm;
  const StepNode *run = has(vm, STATIC_PROTOCOLS) ? NULL : last_getter_run(ex->topic->root);
  if (!run || !is_users(run->step.owner)) return;
  const Step *step = &run->step;
  bool has_raised = ex->topic->root->outcome == OUTCOME_RAISED;
  Key cause = {step->owner, intern_str(vm, step->name), has_raised};
  Record *finding = add_rule(ex, "getter", &cause, step->target, step->owner->site.line);
  if (!finding) return;
  put_label(ex, finding, "owner", step->owner);
  put_name(ex, finding, "name", step->name);
  if (!has_raised) mark_routine(finding);
}
