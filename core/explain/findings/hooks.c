// Findings about hooks: ones that were never called, and ones that answered where they were not meant to.
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/report/members.h"
#include "explain/topics/check/check.h"

// Starts a finding about the hook `name` in `owner`, marked at the hook's line.
Record *add_hook_finding(Explainer *ex, const char *kind, Type *owner, Str *name, void *target) {
  Record *finding = add_finding(ex, kind, &(Key){owner, name}, target, hook_line(ex->vm, owner, name));
  if (!finding) return NULL;
  put_name(ex, finding, "hook", name);
  put_label(ex, finding, "owner", owner);
  return finding;
}

// Another member of a tuple may inherit the hook, and be one for which it is called.
static bool was_called_in(const StepNode *span, const Type *owner, const Str *name) {
  for (const StepNode *child = span->first_child; child; child = child->next) {
    if (child->runs_program_code && child->step.owner == owner && child->step.name == name) return true;
    if (was_called_in(child, owner, name)) return true;
  }
  return false;
}

static void find_uncalled_hook(Explainer *ex, const char *kind, Type *target, Str *name) {
  Type *owner = users_class_defining(ex->vm, target, name);
  if (!owner || was_called_in(ex->topic->root, owner, name)) return;
  Record *finding = add_hook_finding(ex, kind, owner, name, target);
  if (!finding) return;
  put_label(ex, finding, "metaclass", type_of(target));
  if (name != ex->vm->names[NAME_SUBCLASSHOOK]) add_definition(ex, type_of(target), name);
  mark_if_ever_called(ex, finding, unwrap(ex->vm, dict_get_str(owner->dict, name)));
}

// The other hook matters only if it would have answered otherwise. For issubclass that takes an instance, which we
// lack.
static void find_other_hook(Explainer *ex, const Reason *attempt, Type *target) {
  Vm *vm = ex->vm;
  bool is_for_subclass = asks_subclass(ex);
  Str *other = hook_name(vm, !is_for_subclass);
  Type *owner = users_class_defining(vm, type_of(target), other);
  if (!owner) return;
  // ABCMeta answers isinstance through __subclasscheck__, so there one hook serves both.
  if (is_for_subclass ? attempt->answer == OUTCOME_YES : target->abc != NULL) return;
  if (!is_for_subclass && would_pass(ex, attempt->type, target) == attempt->answer) return;
  Record *finding = add_finding(ex, "other-hook", &(Key){owner}, target, hook_line(vm, owner, other));
  if (!finding) return;
  put_label(ex, finding, "metaclass", owner);
  put_name(ex, finding, "defined", other);
  put_name(ex, finding, "needed", hook_name(vm, is_for_subclass));
  add_member(ex, owner, other);
  add_definition(ex, type_of(target), hook_name(vm, is_for_subclass));
  if (is_for_subclass) mark_routine(finding);
}

static void report_skipped_hook(Explainer *ex, Type *owner, Str *name, Type *target) {
  bool would_refuse = would_hook_accept(ex, ex->topic->subject, target) == OUTCOME_NO;
  Record *finding =
      add_finding(ex, "hook-skipped", &(Key){owner, name, would_refuse}, target, hook_line(ex->vm, owner, name));
  if (!finding) return;
  put_name(ex, finding, "hook", name);
  put_label(ex, finding, "owner", owner);
  put_text(finding, "by", "exact-type");
  if (!would_refuse) mark_routine(finding);
}

// A child with settings of its own (`methods = ("read",)`), or a method that the hook calls, means to be served by it.
static bool has_settings(Vm *vm, Type *type, Object *hook) {
  charge(type_dict(vm, type)->used);
  const DictEntry *entry;
  for (int at = 0; (entry = dict_next(type_dict(vm, type), &at));) {
    if (!is_variable_name(entry->key) || strncmp(as_str(entry->key)->bytes, "_abc_", 5) == 0) continue;
    if (!has_getter(vm, entry->value) || reads_from_first_argument(vm, hook, as_str(entry->key))) return true;
  }
  return false;
}

static bool sets_itself_apart(Vm *vm, Type *target, const Type *base, Object *hook) {
  for (int i = 0; i < target->mro->count && type_at(target->mro, i) != base; i++) {
    Type *child = type_at(target->mro, i);
    if (is_users(child) && has_settings(vm, child, hook)) return true;
  }
  return false;
}

// The furthest base that the hook serves too, which is the class that it was written for.
static Type *base_sharing_hook(Vm *vm, Type *target, const Reason *reason) {
  Type *shared = NULL;
  for (int i = 1; i < target->mro->count; i++) {
    Type *base = type_at(target->mro, i);
    bool is_on_class = reason->name == vm->names[NAME_SUBCLASSHOOK];
    if (is_on_class ? base->abc && is_subtype(base, reason->owner) : is_a(as_object(base), reason->owner))
      shared = base;
  }
  return shared;
}

static void find_inherited_hook(Explainer *ex, const Reason *reason, Type *target) {
  Vm *vm = ex->vm;
  if (is_subtype(reason->type, target) == (reason->answer == OUTCOME_YES)) return;
  Type *base = base_sharing_hook(vm, target, reason);
  Object *hook = base ? dict_get_str(reason->owner->dict, reason->name) : NULL;
  if (!hook || sets_itself_apart(vm, target, base, unwrap(vm, hook))) return;
  Object *subject = ex->topic->subject;
  if (asks_subclass(ex) && !is_type(subject)) return;
  Outcome for_base = asks_subclass(ex) ? would_pass(ex, as_type(subject), base) : would_be_instance(ex, subject, base);
  if (for_base != reason->answer) return;
  int line = hook_line(vm, reason->owner, reason->name);
  Record *finding = add_finding(ex, "inherited-hook", &(Key){reason->owner, target}, target, line);
  if (!finding) return;
  put_name(ex, finding, "hook", reason->name);
  put_label(ex, finding, "owner", base);
}

void examine_hooks(Explainer *ex, const Reason *attempt, Type *target) {
  Vm *vm = ex->vm;
  if (!is_users(target)) return;
  bool is_for_subclass = asks_subclass(ex);
  Str *name = hook_name(vm, is_for_subclass);
  bool is_exact = !is_for_subclass && type_of(ex->topic->subject) == target;
  Type *metaclass_owner = users_class_defining(vm, type_of(target), name);
  if (!metaclass_owner && !is_exact && attempt->kind != BECAUSE_HOOK) find_other_hook(ex, attempt, target);
  // Unless a hook has answered, what follows is the same for every subject.
  Key question = {target, type_of(target),
                  (int64_t)vm->class_changes << 3 | attempt->answer << 2 | is_for_subclass << 1 | is_exact};
  if (attempt->kind != BECAUSE_HOOK && !table_add(&ex->findings->hooks_examined, &question)) return;

  // A metaclass's hook may pass the question to the class, so then we cannot say "never called".
  // And the hook in the body of a metaclass is meant for its instances.
  if ((!metaclass_owner || is_exact) && target->storage != STORAGE_TYPE) {
    find_uncalled_hook(ex, "hook-on-class", target, name);
  }
  if (metaclass_owner && is_exact) report_skipped_hook(ex, metaclass_owner, name, target);
  if (!metaclass_owner && !target->abc && attempt->answer == OUTCOME_NO)
    find_uncalled_hook(ex, "subclasshook-without-abc", target, vm->names[NAME_SUBCLASSHOOK]);
  if (attempt->kind == BECAUSE_HOOK) find_inherited_hook(ex, attempt, target);
  examine_py2_metaclass(ex, target);
}
