// Findings about abstract base classes: registrations, checks by method names, and stale caches.
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"

static void find_registration(Explainer *ex, const Reason *reason, Type *target) {
  if (is_subtype(reason->type, target)) return;
  const AbcAnswer *entry = abc_entry(reason->owner->abc->registry, reason->evidence);
  int line = entry && (is_users(reason->owner) || is_users(type_or_null(reason->evidence))) ? entry->line : 0;
  Record *finding = add_finding(ex, "registered", &(Key){reason->evidence, reason->owner}, target, line);
  if (!finding) return;
  put_label(ex, finding, "type", reason->type);
  put_label(ex, finding, "registered", reason->evidence);
  put_label(ex, finding, "abc", reason->owner);
  if (!line && !is_users(reason->type)) put_flag(finding, "routine", true);
}

static Record *report_methods(Explainer *ex, const char *kind, Type *type, Type *target, const List *methods) {
  // A loop over builtin values would otherwise repeat the same news for each of their types.
  Key cause = {is_users(type) ? type : NULL, target, is_users(type) ? 0 : ex->topic->site.line};
  Record *finding = add_finding(ex, kind, &cause, target, 0);
  if (!finding) return NULL;
  put_label(ex, finding, "type", type);
  put_all_names(ex, finding, "methods", methods);
  return finding;
}

// The first of `names` that is a slot of the object, and empty.
static Object *unset_slot(Vm *vm, Object *object, const List *names) {
  for (int i = 0; i < names->count; i++) {
    Object *found = type_lookup(vm, type_of(object), intern_str(vm, as_str(names->items[i])));
    int slot = found && is_native(vm, found) ? as_native(found)->slot : 0;
    bool has_slots = object->extras && object->extras->slots;
    if (slot && is_a(object, as_native(found)->owner) && !(has_slots && object->extras->slots[slot - 1]))
      return names->items[i];
  }
  return NULL;
}

static void report_structural(Explainer *ex, Type *type, Type *target) {
  const List *methods = needed_methods(ex, target);
  if (type == ex->vm->types.str && !is_users(target) && str_is(target->name, "Iterable")) {
    add_pair_finding(ex, "iterable-string", type, target, 0);
    return;
  }
  Record *finding = report_methods(ex, "structural", type, target, methods);
  if (!finding) return;
  put_name(ex, finding, "unsetSlot", unset_slot(ex->vm, ex->topic->subject, methods));
  if (!is_users(type)) put_flag(finding, "routine", true);
}

// A dict has the methods of a Sequence, and nobody takes it for one: only the user's own methods count.
static void find_missing_registration(Explainer *ex, Type *type, Type *target) {
  Vm *vm = ex->vm;
  const List *methods = abstract_methods(vm, target);
  if (!methods->count || needed_methods(ex, target)->count || base_named(type, "Collection")) return;
  for (int i = 0; i < methods->count; i++) {
    Str *name = intern_str(vm, as_str(methods->items[i]));
    Type *owner = users_class_defining(vm, type, name);
    if (!owner || type_lookup(vm, type, name) == vm->none) return;
  }
  // Two children of one interface are relatives, not look-alikes.
  for (int i = 1; i < target->mro->count; i++) {
    if (is_users(type_at(target->mro, i)) && is_subtype(type, type_at(target->mro, i))) return;
  }
  report_methods(ex, "needs-registration", type, target, methods);
}

static void find_abstract_instance(Explainer *ex, Type *type, Type *target) {
  Vm *vm = ex->vm;
  if (asks_subclass(ex) || !(type->flags & FLAG_ABSTRACT)) return;
  Type *maker = type_defining(vm, type, vm->names[NAME_NEW]);
  if (!maker || maker == vm->types.object || is_users(maker)) return;
  Record *finding = add_pair_finding(ex, "abstract-instance", type, target, type->site.line);
  if (!finding) return;
  put_label(ex, finding, "base", maker);
  put_all_names(ex, finding, "methods", abstract_methods(vm, type));
}

void examine_abc(Explainer *ex, const Reason *attempt, Type *target) {
  Type *type = attempt->type;
  Outcome fresh = attempt->is_cached ? would_pass(ex, type, target) : OUTCOME_NONE;
  if (fresh != OUTCOME_NONE && fresh != attempt->answer) {
    Record *finding = add_pair_finding(ex, "stale-cache", type, target, 0);
    if (!finding) return;
    put_label(ex, finding, "abc", target);
    put_flag(finding, "cached", attempt->answer == OUTCOME_YES);
    return;
  }
  switch (attempt->kind) {
    case BECAUSE_REGISTERED: find_registration(ex, attempt, target); break;
    case BECAUSE_HAS_METHODS: report_structural(ex, type, target); break;
    case BECAUSE_ABC_NO: find_missing_registration(ex, type, target); break;
    case BECAUSE_EXACT_TYPE:
    case BECAUSE_INHERITS: find_abstract_instance(ex, type, target); break;
    default: break;
  }
}
