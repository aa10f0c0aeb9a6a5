// Making native callables and descriptors, finding their code, and reading and writing through them.
#include "object/core.h"

bool is_native(const Vm *vm, const Object *object) {
  const Type *type = object ? object->type : NULL;
  const CoreTypes *types = &vm->types;
  return type == types->wrapper_descriptor || type == types->method_descriptor || type == types->builtin_function ||
         type == types->getset_descriptor || type == types->member_descriptor || type == types->method_wrapper ||
         type == types->classmethod_descriptor;
}

bool is_native_of(const Vm *vm, const Object *found, const Type *owner) {
  return is_native(vm, found) && ((const Native *)found)->owner == owner && !((const Native *)found)->self;
}

static Type *type_for_kind(const Vm *vm, EntryKind kind) {
  switch (kind) {
    case ENTRY_METHOD: return vm->types.method_descriptor;
    case ENTRY_CLASS_METHOD: return vm->types.classmethod_descriptor;
    case ENTRY_SLOT_WRAPPER: return vm->types.wrapper_descriptor;
    case ENTRY_GETSET: return vm->types.getset_descriptor;
    case ENTRY_MEMBER:
    case ENTRY_READONLY_MEMBER: return vm->types.member_descriptor;
    default: return vm->types.builtin_function;
  }
}

static Native *native_new(Vm *vm, const CatalogEntry *entry) {
  Native *native = allocate(vm, sizeof(Native));
  native->head.type = type_for_kind(vm, entry->kind);
  native->name = intern_text(vm, entry->name);
  native->kind = entry->kind;
  native->convention = entry->convention;
  return native;
}

Object *native_function_new(Vm *vm, Str *module, const CatalogEntry *entry, Object *model) {
  Native *native = native_new(vm, entry);
  native->module = module;
  native->model = model;
  return as_object(native);
}

Object *native_member_new(Vm *vm, Type *owner, const CatalogEntry *entry) {
  Native *native = native_new(vm, entry);
  native->owner = owner;
  if (entry->kind == ENTRY_STATIC_METHOD) return wrapper_new(vm, vm->types.staticmethod, as_object(native));
  return as_object(native);
}

Str *native_qualname(Vm *vm, const Native *native) {
  Type *owner = native->owner;
  if (native->self && native->kind != ENTRY_SLOT_WRAPPER)
    owner = is_type(native->self) ? as_type(native->self) : type_of(native->self);
  return owner ? str_format(vm, "%S.%S", owner->qualname, native->name) : native->name;
}

bool native_applies_to(Vm *vm, const Native *descriptor, Object *object) {
  if (is_a(object, descriptor->owner)) return true;
  return type_error(vm, MSG_DESCRIPTOR_MISAPPLIED, descriptor->name, descriptor->owner, object);
}

static Object *bound_to(Vm *vm, Native *descriptor, Object *self) {
  find_c_code(vm, descriptor); // once for all its bound copies
  Native *bound = allocate_copy(vm, descriptor, sizeof(Native), sizeof(Native));
  bound->head =
      (Object){descriptor->kind == ENTRY_SLOT_WRAPPER ? vm->types.method_wrapper : vm->types.builtin_function};
  bound->self = self;
  return as_object(bound);
}

static Object **slot_of(Vm *vm, const Native *descriptor, Object *object) {
  Extras *extras = extras_of(vm, object);
  if (!extras->slots) extras->slots = allocate(vm, type_of(object)->slot_count * sizeof(Object *));
  return &extras->slots[descriptor->slot - 1];
}

// A listed attribute with no code is the private field of the same name.
static Str *field_name(Vm *vm, const Native *descriptor) {
  return intern_str(vm, str_format(vm, "__%S", descriptor->name));
}

static Object *read_attribute(Vm *vm, Native *descriptor, Object *object) {
  if (descriptor->slot) {
    Object *value = *slot_of(vm, descriptor, object);
    return value ? value : raise_error(vm, ATTRIBUTE_ERROR, MSG_EMPTY_SLOT, type_of(object), descriptor->name);
  }
  if (!find_code(vm, descriptor)) return NULL;
  if (descriptor->def) return descriptor->def->code(vm, &(Args){.self = object, .variant = descriptor->def->variant});
  if (descriptor->model) return bind(vm, descriptor->model, object, type_of(object));
  Object *field = find_private(vm, object, field_name(vm, descriptor));
  return field || failed(vm) ? field : refuse_native(vm, descriptor);
}

Object *native_get(Vm *vm, Native *descriptor, Object *object, Type *type) {
  EntryKind kind = descriptor->kind;
  if (descriptor->self || kind == ENTRY_FUNCTION || kind == ENTRY_STATIC_METHOD) return as_object(descriptor);
  if (kind == ENTRY_CLASS_METHOD) {
    if (!type) type = type_of(object);
    if (!is_type(as_object(type)) || !is_subtype(type, descriptor->owner)) return raise_unworded(vm, TYPE_ERROR);
    return bound_to(vm, descriptor, as_object(type));
  }
  if (!object) return as_object(descriptor);
  if (!native_applies_to(vm, descriptor, object)) return NULL;
  if (kind == ENTRY_METHOD || kind == ENTRY_SLOT_WRAPPER) return bound_to(vm, descriptor, object);
  if (!descend_by(vm, DEPTH_OF_DISPATCH)) return NULL;
  Object *value = read_attribute(vm, descriptor, object);
  ascend_by(vm, DEPTH_OF_DISPATCH);
  return value;
}

static bool write_slot(Vm *vm, const Native *descriptor, Object *object, Object *value) {
  Object **slot = slot_of(vm, descriptor, object);
  if (!value && !*slot) return raise_with(vm, ATTRIBUTE_ERROR, as_object(descriptor->name));
  *slot = value;
  return true;
}

bool native_set(Vm *vm, Native *descriptor, Object *object, Object *value) {
  if (!native_applies_to(vm, descriptor, object)) return false;
  if (descriptor->slot) return write_slot(vm, descriptor, object, value);
  if (value && !is_known(value)) return false;
  if (descriptor->kind == ENTRY_READONLY_MEMBER) return raise_error(vm, ATTRIBUTE_ERROR, "readonly attribute");
  if (!find_code(vm, descriptor)) return false;
  const MethodDef *def = descriptor->def;
  Object *model = descriptor->model;
  if (def && def->max_args) return def->code(vm, &(Args){object, &value, 1, NULL, def->variant});
  bool is_property = model && type_of(model) == vm->types.property;
  if (is_property && ((Property *)model)->accessors[ACCESS_SET]) {
    bool has_deleter = ((Property *)model)->accessors[ACCESS_DELETE];
    return value || has_deleter ? set_through(vm, model, object, value) : (bool)refuse_native(vm, descriptor);
  }
  if (descriptor->kind == ENTRY_MEMBER) {
    if (def || is_property || !value) return refuse_native(vm, descriptor);
    set_private(vm, object, field_name(vm, descriptor), value);
    return true;
  }
  if (!def && !model && !find_private(vm, object, field_name(vm, descriptor))) return refuse_native(vm, descriptor);
  return raise_error(vm, ATTRIBUTE_ERROR, "attribute '%S' of '%N' objects is not writable", descriptor->name,
                     descriptor->owner);
}
