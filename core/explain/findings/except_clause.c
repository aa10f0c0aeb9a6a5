// Findings about an except clause that did not catch, although isinstance would have said yes.
#include "explain/findings/except_clause.h"
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"

static Type *class_with_hook(Vm *vm, Type *target, Str **name) {
  static const Name hooks[] = {NAME_INSTANCECHECK, NAME_SUBCLASSCHECK};
  for (size_t i = 0; i < sizeof hooks / sizeof *hooks; i++) {
    Type *owner = users_class_defining(vm, type_of(target), *name = vm->names[hooks[i]]);
    if (owner) return owner;
  }
  return target->abc ? users_class_defining(vm, target, *name = vm->names[NAME_SUBCLASSHOOK]) : NULL;
}

static void report_ignored(Explainer *ex, Type *target, Type *owner, const char *by, const char *hook, int line) {
  Record *finding = add_finding(ex, "hook-skipped", &(Key){owner, .number = -line - 1}, target, line);
  if (!finding) return;
  put_text(finding, "by", by);
  put_text(finding, "hook", hook);
  put_label(ex, finding, "owner", owner);
}

static void examine_uncaught(Explainer *ex, Type *type, Type *target) {
  Vm *vm = ex->vm;
  if (!is_new_question(ex, type, target, -1)) return;
  examine_same_name(ex, type, target);
  Str *name;
  Type *owner = class_with_hook(vm, target, &name);
  if (owner) {
    bool asks_instance = name == vm->names[NAME_INSTANCECHECK];
    Outcome answer = asks_instance ? would_be_instance(ex, ex->topic->subject, target) : would_pass(ex, type, target);
    if (answer == OUTCOME_YES)
      report_ignored(ex, target, owner, "except-hook", name->bytes, hook_line(vm, owner, name));
    return;
  }
  const DictEntry *entry;
  for (int at = 0; target->abc && (entry = dict_next(target->abc->registry, &at)); charge(1)) {
    if (!is_subtype(type, as_type(entry->key))) continue;
    report_ignored(ex, target, target, "except-register", "register", ((const AbcAnswer *)entry->value)->line);
    return;
  }
}

void examine_except(Explainer *ex) {
  if (ex->topic->root->outcome != OUTCOME_NO) return;
  Type *raised = type_of(ex->topic->subject);
  Object *clause = ex->topic->target;
  const Tuple *classes = is_tuple(clause) ? as_sequence(clause) : tuple_from(ex->vm, &clause, 1);
  for (int i = 0; i < classes->count; i++) examine_uncaught(ex, raised, type_at(classes, i));
}
