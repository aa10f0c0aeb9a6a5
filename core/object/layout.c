// Comparing layouts. Sizes and offsets are CPython's, so that its verdicts follow from them.
#include "object/layout.h"
#include "object/core.h"

// Up to 3.11 the pointers to __dict__ and to the weak references end the struct, and do not count as fields.
static bool adds_fields(const Vm *vm, const Type *type, const Type *solid) {
  int size = type->basicsize;
  if (has(vm, LAYOUT_DISCOUNTS_POINTERS) && type->flags & FLAG_HEAP_TYPE && !type->itemsize && !solid->itemsize) {
    if (!solid->weakrefoffset && type->weakrefoffset + POINTER_SIZE == size) size -= POINTER_SIZE;
    if (!solid->dictoffset && type->dictoffset + POINTER_SIZE == size) size -= POINTER_SIZE;
  }
  return size != solid->basicsize || type->itemsize != solid->itemsize;
}

Type *solid_base(const Vm *vm, const Type *type) {
  // Nothing is added between a class and its base without changing the size.
  while (type->base && type->basicsize == type->base->basicsize && type->itemsize == type->base->itemsize)
    type = step_to_base(type);
  if (!type->base || type->slot_count > type->base->slot_count) return (Type *)type;
  Type *solid = solid_base(vm, type->base);
  return adds_fields(vm, type, solid) ? (Type *)type : solid;
}

bool is_on_base_chain(const Type *type, const Type *ancestor) {
  while (type && type != ancestor) type = step_to_base(type);
  return type != NULL;
}

bool inherits_layout(const Vm *vm, const Type *type, const Type *other) {
  return is_on_base_chain(solid_base(vm, type), solid_base(vm, other));
}

Type *best_base(Vm *vm, Tuple *bases, bool is_reported) {
  Type *best = NULL;
  for (int i = 0; i < bases->count; i++) {
    if (!is_type(bases->items[i])) return type_error(vm, "bases must be types");
    Type *base = as_type(bases->items[i]);
    if (!(base->flags & FLAG_SUBCLASSABLE)) return type_error(vm, "type '%N' is not an acceptable base type", base);
    if (best && inherits_layout(vm, best, base)) continue;
    if (best && !inherits_layout(vm, base, best)) {
      if (is_reported) TEST(vm, STEP_LAYOUT_CONFLICT, OUTCOME_NO, .member = as_object(base), .target = as_object(best));
      return type_error(vm, "multiple bases have instance lay-out conflict");
    }
    best = base;
  }
  return best;
}

static bool is_laid_out_as_base(const Vm *vm, const Type *type) {
  const Type *base = type->base;
  bool is_freed_alike = type->origin != ORIGIN_NATIVE || type->storage == STORAGE_EXCEPTION;
  if (!base || !is_freed_alike || type->basicsize != base->basicsize || type->itemsize != base->itemsize) return false;
  return has(vm, HEADER_COMPARED_APART) ||
         (type->dictoffset == base->dictoffset && type->weakrefoffset == base->weakrefoffset &&
          !((type->flags ^ base->flags) & FLAG_COLLECTED));
}

static bool add_same_slots(const Type *left, const Type *right) {
  if (left->base != right->base || !(left->flags & right->flags & FLAG_HEAP_TYPE)) return false;
  if (left->origin == ORIGIN_NATIVE || right->origin == ORIGIN_NATIVE) return false;
  int size = left->base->basicsize;
  if (left->dictoffset == size && right->dictoffset == size) size += POINTER_SIZE;
  if (left->weakrefoffset == size && right->weakrefoffset == size) size += POINTER_SIZE;
  if (left->slot_names && right->slot_names) {
    if (left->slot_names->count != right->slot_names->count) return false;
    charge(left->slot_names->count);
    for (int i = 0; i < left->slot_names->count; i++, size += POINTER_SIZE)
      if (!str_equal(as_str(left->slot_names->items[i]), as_str(right->slot_names->items[i]))) return false;
  }
  return size == left->basicsize && size == right->basicsize;
}

// What lies before the object: the collector's links, a managed __dict__, the weak references.
static bool header_fits(const Vm *vm, const Type *type, const Type *to, Name attribute) {
  enum { HEADER_FLAGS = FLAG_COLLECTED | FLAG_MANAGED_DICT | FLAG_MANAGED_WEAKREF };
  if (attribute == NAME_CLASS) return !((type->flags ^ to->flags) & HEADER_FLAGS);
  if (!has(vm, HEADER_COMPARED_APART)) return !((type->base->flags ^ to->flags) & HEADER_FLAGS);
  return !(to->flags & ~type->flags & HEADER_FLAGS); // a new base may not ask for more than the class has
}

bool check_same_layout(Vm *vm, const Type *type, const Type *to, Name attribute) {
  const Type *from = attribute == NAME_CLASS ? type : type->base;
  if ((from->flags ^ to->flags) & FLAG_COLLECTED && (attribute == NAME_CLASS || !has(vm, HEADER_COMPARED_APART)))
    return type_error(vm, "%S assignment: '%N' deallocator differs from '%N'", vm->names[attribute], to, from);
  const Type *left = from, *right = to;
  while (is_laid_out_as_base(vm, left)) left = step_to_base(left);
  while (is_laid_out_as_base(vm, right)) right = step_to_base(right);
  if ((left == right || add_same_slots(left, right)) && header_fits(vm, type, to, attribute)) return true;
  return type_error(vm, "%S assignment: '%N' object layout differs from '%N'", vm->names[attribute], to, from);
}
