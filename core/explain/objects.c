// What can be known about objects by looking, without running any Python.
#include "explain/objects.h"
#include "check/check.h"
#include "lang/code.h"
#include "lang/lang.h"

enum { NAMES_KEPT = 100, LONGEST_NAME = 1000, BASES_SEARCHED = 64 };

Object *own_value(Vm *vm, Object *object, const char *name) { return own_attribute(vm, object, intern_text(vm, name)); }

// The models keep it in a private field, or under CPython's own name for it.
Object *hint_part(Vm *vm, Object *hint, const char *part) {
  Object *value = private_field(vm, hint, str_format(vm, "__%s", part)->bytes);
  return value ? value : own_value(vm, hint, str_format(vm, "__%s__", part)->bytes);
}

Tuple *arguments_of_class(Vm *vm, Type *type) {
  bool is_generic = has(vm, GENERIC_META) && base_named(type_of(type), "GenericMeta");
  Object *arguments = is_generic ? hint_part(vm, as_object(type), "args") : NULL;
  return arguments && is_tuple(arguments) ? as_sequence(arguments) : NULL;
}

const Dict *own_dict_of(Vm *vm, Object *object) {
  if (is_type(object)) return type_dict(vm, as_type(object));
  return object->extras ? object->extras->dict : NULL;
}

bool is_variable_name(Object *key) {
  const Str *name = as_str(key);
  return is_str(key) && name->size <= LONGEST_NAME && is_identifier(name) && strncmp(name->bytes, "__", 2) != 0;
}

Tuple *group_members(Vm *vm, Object *object) {
  return is_tuple(object) ? as_sequence(object) : union_members(vm, object);
}

// Every label asks this, so of a very long MRO only the end is searched, where the library's classes stand.
Type *base_named(const Type *type, const char *tp_name) {
  int count = type->mro ? type->mro->count : 0;
  for (int i = count > BASES_SEARCHED ? count - BASES_SEARCHED : 0; i < count; i++) {
    Type *base = type_at(type->mro, i);
    if (!is_users(base) && str_is(base->tp_name, tp_name)) return base;
  }
  return NULL;
}

bool holds_unhashable_item(Vm *vm, Object *object) {
  const Tuple *tuple = type_of(object) == vm->types.tuple ? as_sequence(object) : NULL;
  for (int i = 0; tuple && i < tuple->count && i < NAMES_KEPT; i++) {
    if (type_lookup(vm, type_of(tuple->items[i]), vm->names[NAME_HASH]) == vm->none) return true;
  }
  return false;
}

bool is_hint(Vm *vm, Object *object) {
  Type *type = type_of(object);
  Str *module = is_users(type) ? NULL : type_module(vm, type);
  return union_members(vm, object) || base_named(type, "types.GenericAlias") || (module && str_is(module, "typing"));
}

// The function inside a classmethod or a staticmethod, or the value itself.
static Object *hook_function(Vm *vm, Type *owner, Str *name) {
  Object *hook = dict_get_str(type_dict(vm, owner), name);
  return hook ? unwrap(vm, hook) : NULL;
}

static bool is_library_function(const Vm *vm, Object *object) {
  return type_of(object) == vm->types.function && ((Function *)object)->code->source->is_library;
}

// A library may plant its own hook in the user's class, as Protocol does.
bool is_users_hook(Vm *vm, Type *owner, Str *name) {
  Object *hook = is_users(owner) ? hook_function(vm, owner, name) : NULL;
  return hook && !is_library_function(vm, hook);
}

Type *users_class_defining(Vm *vm, Type *type, Str *name) {
  Type *owner = is_users(type) ? type_defining(vm, type, name) : NULL;
  return is_users_hook(vm, owner, name) ? owner : NULL;
}

int hook_line(Vm *vm, Type *owner, Str *name) {
  Object *hook = hook_function(vm, owner, name);
  return hook ? function_line(vm, hook) : 0;
}

Type *namesake_among_ancestors(const Type *type, const Type *other) {
  for (int i = 0; type->mro && i < type->mro->count; i++, charge(1)) {
    Type *base = type_at(type->mro, i);
    if (base != other && str_equal(base->name, other->name)) return base;
  }
  return NULL;
}

bool is_mock_class(Vm *vm, Type *type) {
  const Str *module = type->site.line ? type_module(vm, type) : NULL;
  return module && str_is(module, "unittest.mock");
}

SlotState state_of_slot(Vm *vm, Object *object, Str *name) {
  Object *found = type_lookup(vm, type_of(object), intern_str(vm, name));
  int slot = found && is_native(vm, found) ? as_native(found)->slot : 0;
  if (!slot || !is_a(object, as_native(found)->owner)) return NO_SLOT;
  return object->extras && object->extras->slots && object->extras->slots[slot - 1] ? SLOT_SET : SLOT_EMPTY;
}

typedef struct {
  Str *name;
  Object *value;
} Search;

static void match_local(void *context, Str *name, Object *value) {
  Search *search = context;
  if (str_equal(name, search->name)) search->value = value;
}

Object *value_of_variable(Vm *vm, const char *text, size_t size) {
  Search search = {intern(vm, text, size)};
  visit_locals(vm, vm->frame, match_local, &search);
  if (search.value) return type_of(search.value) == vm->types.cell ? ((Cell *)search.value)->value : search.value;
  Object *global = dict_get_str(vm->frame->globals, search.name);
  return global ? global : dict_get_str(vm->builtins, search.name);
}

void add_name_once(Vm *vm, List *names, Object *name) {
  charge(1);
  if (!is_str(name) || names->count >= NAMES_KEPT) return;
  for (int i = 0; i < names->count; i++) {
    if (str_equal(as_str(names->items[i]), as_str(name))) return;
  }
  list_append(vm, names, name);
}
