// Findings about an except clause that did not catch, although isinstance would have said yes.
#include "explain/findings/except_clause.h"
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"

static void examine_uncaught(Explainer *ex, Type *type, Type *target) {
  Vm *vm = ex->vm;
  if (!is_new_question(ex, type, target, -1)) return;
  examine_same_name(ex, type, target);
  for (int is_for_subclass = 0; is_for_subclass < 2; is_for_subclass++) {
    Str *name = hook_name(vm, is_for_subclass);
    Type *owner = users_class_defining(vm, type_of(target), name);
    if (!owner) continue;
    Record *finding = add_finding(ex, "hook-skipped", &(Key){owner, name, -1}, target, hook_line(vm, owner, name));
    if (!finding) return;
    put_text(finding, "by", "except-hook");
    put_name(ex, finding, "hook", name);
    put_label(ex, finding, "owner", owner);
    return;
  }
  if (!target->abc) return;
  Str *name = vm->names[NAME_SUBCLASSHOOK];
  Type *owner = users_class_defining(vm, target, name);
  if (!owner && would_pass(ex, type, target) != OUTCOME_YES) return;
  const AbcAnswer *entry = abc_entry(target->abc->registry, type);
  int line = entry ? entry->line : 0;
  if (owner) line = hook_line(vm, owner, name);
  Record *finding = add_finding(ex, "hook-skipped", &(Key){type, target}, target, line);
  if (!finding) return;
  put_text(finding, "by", owner ? "except-hook" : "except-register");
  put_text(finding, "hook", owner ? name->bytes : "register");
  put_label(ex, finding, "owner", owner ? owner : target);
}

void examine_except(Explainer *ex) {
  if (ex->topic->root->outcome != OUTCOME_NO) return;
  Type *raised = type_of(ex->topic->subject);
  Object *clause = ex->topic->target;
  const Tuple *classes = is_tuple(clause) ? as_sequence(clause) : tuple_from(ex->vm, &clause, 1);
  for (int i = 0; i < classes->count; i++) examine_uncaught(ex, raised, type_at(classes, i));
}
