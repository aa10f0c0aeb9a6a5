// Assignment to __class__ and to __bases__. Either is allowed only if the instances' memory would still fit, which
// layout.c decides.
#include "object/core.h"
#include "object/layout.h"
#include "object/mro.h"

static bool change_class(Vm *vm, Object *object, Object *cls) {
  if (!is_type(cls)) return type_error(vm, "__class__ must be set to a class, not '%T' object", cls);
  Type *from = type_of(object), *to = as_type(cls);
  bool are_modules = from->storage == STORAGE_MODULE && to->storage == STORAGE_MODULE;
  if (!are_modules && !(is_mutable(from) && is_mutable(to))) return type_error(vm, MSG_CLASS_NOT_ASSIGNABLE);
  if (!check_same_layout(vm, from, to, NAME_CLASS)) return false;
  object->type = to;
  return true;
}

bool set_class(Vm *vm, Object *object, Object *cls) {
  if (!cls) return type_error(vm, "can't delete __class__ attribute");
  if (change_class(vm, object, cls)) return true;
  FAILED(vm, OPERATION_SET_CLASS, .subject = object, .target = cls);
  return false;
}

static bool check_new_bases(Vm *vm, Type *type, Object *value) {
  if (!is_tuple(value)) return type_error(vm, "can only assign tuple to %N.__bases__, not %T", type, value);
  const Tuple *bases = as_sequence(value);
  if (bases->count == 0) return type_error(vm, "can only assign non-empty tuple to %N.__bases__, not ()", type);
  for (int i = 0; i < bases->count; i++) {
    Object *base = bases->items[i];
    if (!is_type(base)) return type_error(vm, "%N.__bases__ must be tuple of classes, not '%T'", type, base);
    if (is_subtype(as_type(base), type) || is_on_base_chain(as_type(base), type))
      return type_error(vm, "a __bases__ item causes an inheritance cycle");
  }
  return true;
}

// `undo` collects each class and the MRO that it had.
static bool recompute_mros(Vm *vm, Type *type, List *undo) {
  Tuple *previous = type->mro;
  if (!compute_mro(vm, type)) return false;
  list_append(vm, undo, type);
  list_append(vm, undo, previous);
  if (!type->subclasses) return true;
  List *subclasses = list_from(vm, type->subclasses->items, type->subclasses->count);
  if (!descend(vm)) return false;
  int done = 0;
  while (done < subclasses->count && recompute_mros(vm, as_type(subclasses->items[done]), undo)) done++;
  ascend(vm);
  return done == subclasses->count;
}

static void leave_bases(const Type *type, const Tuple *bases) {
  for (int i = 0; i < bases->count; i++) {
    List *subclasses = as_type(bases->items[i])->subclasses;
    int index = subclasses ? index_by_identity(subclasses, type) : -1;
    if (index >= 0) list_remove_at(subclasses, index);
  }
}

bool set_bases(Vm *vm, Type *type, Object *bases) {
  if (vm->is_rebasing || !type->mro) return refuse(vm, "assigning __bases__ from inside mro()");
  Type *base = check_new_bases(vm, type, bases) ? best_base(vm, as_sequence(bases), false) : NULL;
  if (!base || !check_same_layout(vm, type, base, NAME_BASES)) return false;
  Tuple *old_bases = type->bases;
  Type *old_base = type->base;
  type->bases = as_sequence(bases);
  type->base = base;
  List *undo = list_new(vm);
  vm->is_rebasing = true;
  bool is_consistent = recompute_mros(vm, type, undo);
  vm->is_rebasing = false;
  if (is_consistent) {
    leave_bases(type, old_bases);
    join_bases(vm, type);
    return true;
  }
  for (int i = undo->count; i > 0; i -= 2) as_type(undo->items[i - 2])->mro = as_sequence(undo->items[i - 1]);
  type->bases = old_bases;
  type->base = old_base;
  type_changed(vm);
  return false;
}
