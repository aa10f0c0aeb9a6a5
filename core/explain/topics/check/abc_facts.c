// What an ABC holds and asks for, read from its dictionaries and from what the run has shown.
#include "explain/topics/check/abc_facts.h"
#include "explain/objects.h"
#include "explain/watching/history.h"

enum { SEARCH_FUEL = 500 };

AbcAnswer *abc_entry(const Dict *entries, const void *type) {
  const DictEntry *entry;
  if (entries) charge(entries->used / 4);
  for (int at = 0; entries && (entry = dict_next(entries, &at));) {
    if (entry->key == type) return (AbcAnswer *)entry->value;
  }
  return NULL;
}

List *abstract_methods(Vm *vm, Type *type) {
  Object *names = own_value(vm, as_object(type), "__abstractmethods__");
  List *methods = list_new(vm);
  const List *all = names && type_of(names) == vm->types.frozenset ? to_list(vm, names) : NULL;
  for (int i = 0; all && i < all->count; i++) add_name_once(vm, methods, all->items[i]);
  sort_strs(vm, methods);
  return methods;
}

// A class of 3.6's typing answers as the class that it stands for.
static Type *stood_for(Vm *vm, Type *type) {
  Type *extra = type_or_null(own_value(vm, as_object(type), "__extra__"));
  return extra ? extra : type;
}

static bool goes_by_methods(Vm *vm, Type *abc) {
  Str *name = vm->names[NAME_SUBCLASSHOOK];
  return abc->abc && dict_get_str(type_dict(vm, abc), name) && !is_users_hook(vm, abc, name) &&
         own_value(vm, as_object(abc), "_is_protocol") != vm->no && !own_value(vm, as_object(abc), "__extra__");
}

// A search stops at the first method that is missing, and one made as bookkeeping shows no steps. So
// the names that we saw it look for are completed with the functions that the ABC declares.
List *needed_methods(Explainer *ex, Type *abc) {
  Vm *vm = ex->vm;
  abc = stood_for(vm, abc);
  const List *seen = methods_sought_by(ex, abc);
  List *methods = seen ? list_from(vm, seen->items, seen->count) : list_new(vm);
  for (int i = 0; goes_by_methods(vm, abc) && i < abc->mro->count && !is_over_budget(ex); i++) {
    Type *base = type_at(abc->mro, i);
    const DictEntry *entry;
    for (int at = 0; goes_by_methods(vm, base) && (entry = dict_next(type_dict(vm, base), &at)); charge(1)) {
      if (type_of(entry->value) != vm->types.function || !is_str(entry->key)) continue;
      const Str *name = as_str(entry->key);
      bool is_planted =
          str_is(name, "__init__") || str_is(name, "__subclasshook__") || !strncmp(name->bytes, "__annotate", 10);
      if (!is_planted) add_name_once(vm, methods, entry->key);
    }
  }
  return methods;
}

Str *first_missing(Vm *vm, Type *type, const List *methods) {
  for (int i = 0; i < methods->count; i++) {
    Object *found = type_lookup(vm, type, intern_str(vm, as_str(methods->items[i])));
    if (!found || found == vm->none) return as_str(methods->items[i]);
  }
  return NULL;
}

// As after `__subclasscheck__ = type.__subclasscheck__` in a metaclass.
static bool keeps_plain_rule(Vm *vm, Type *metaclass) {
  Str *name = vm->names[NAME_SUBCLASSCHECK];
  Type *owner = type_defining(vm, metaclass, name);
  return owner && dict_get_str(owner->dict, name) == dict_get_str(vm->types.type->dict, name);
}

static Outcome search(Explainer *ex, Type *type, Type *target, int *fuel) {
  Vm *vm = ex->vm;
  if (is_over_budget(ex)) return OUTCOME_NONE;
  if (keeps_plain_rule(vm, type_of(target))) return is_subtype(type, target) ? OUTCOME_YES : OUTCOME_NO;
  if (--*fuel < 0 || users_class_defining(vm, type_of(target), vm->names[NAME_SUBCLASSCHECK])) return OUTCOME_NONE;
  if (target->abc && users_class_defining(vm, target, vm->names[NAME_SUBCLASSHOOK])) return OUTCOME_NONE;
  if (is_subtype(type, target)) return OUTCOME_YES;
  if (!target->abc) return OUTCOME_NO;
  const List *methods = needed_methods(ex, target);
  if (methods->count && !first_missing(vm, type, methods)) return OUTCOME_YES;

  Outcome outcome = OUTCOME_NO;
  const DictEntry *entry;
  for (int at = 0; outcome == OUTCOME_NO && (entry = dict_next(target->abc->registry, &at));) {
    outcome = search(ex, type, as_type(entry->key), fuel);
  }
  for (int i = 0; outcome == OUTCOME_NO && target->subclasses && i < target->subclasses->count; i++) {
    outcome = search(ex, type, type_at(target->subclasses, i), fuel);
  }
  return outcome;
}

Outcome would_pass(Explainer *ex, Type *type, Type *target) {
  int fuel = SEARCH_FUEL;
  return search(ex, type, stood_for(ex->vm, target), &fuel);
}
