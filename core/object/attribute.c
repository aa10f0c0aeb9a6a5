// Attribute lookup. The `seek` functions give NULL with no error for a name that is simply absent, which
// spares `hasattr` an exception, and they let a placeholder through.
#include "object/core.h"

// Which of the three standard lookups a native __getattribute__ performs.
typedef enum { LOOKUP_INSTANCE, LOOKUP_CLASS, LOOKUP_MODULE } Lookup;

Dict *instance_dict(Vm *vm, Object *object) {
  if (!is_known(object)) return NULL;
  if (!type_of(object)->dictoffset && !(type_of(object)->flags & FLAG_MANAGED_DICT)) return NULL;
  if (is_type(object)) return type_dict(vm, as_type(object));
  Extras *extras = extras_of(vm, object);
  if (!extras->dict) extras->dict = dict_new(vm);
  return extras->dict;
}

void clear_module(Vm *vm, Object *module, Object *name, Object *doc) {
  Dict *dict = instance_dict(vm, module);
  dict_set_str(vm, dict, vm->names[NAME_NAME], name);
  dict_set_str(vm, dict, vm->names[NAME_DOC], doc);
  dict_set_str(vm, dict, vm->names[NAME_PACKAGE], vm->none);
  dict_set_text(vm, dict, "__loader__", vm->none);
  dict_set_text(vm, dict, "__spec__", vm->none);
}

Object *module_new(Vm *vm, Str *name) {
  Object *module = instance_new(vm, vm->types.module);
  clear_module(vm, module, as_object(name), vm->none);
  return module;
}

Object *own_attribute(Vm *vm, Object *object, Str *name) {
  if (is_type(object)) return dict_get_str(type_dict(vm, as_type(object)), name);
  return object->extras ? dict_get_str(object->extras->dict, name) : NULL;
}

static bool overrides_instance(Vm *vm, Object *found) {
  return found && is_data_descriptor(vm, found) && has_getter(vm, found);
}

// A data descriptor of the type, then the object's own dictionary, then anything else on the type.
static Object *seek_on_instance(Vm *vm, Object *object, Str *name) {
  Object *found = type_lookup(vm, type_of(object), name);
  Object *own = own_attribute(vm, object, name);
  if (own && !overrides_instance(vm, found)) return own;
  return found ? bind(vm, found, object, type_of(object)) : NULL;
}

// The same, with the class's whole MRO in place of one dictionary, and its descriptors applied too.
static Object *seek_on_class(Vm *vm, Type *cls, Str *name) {
  Object *found = type_lookup(vm, type_of(cls), name);
  Object *own = type_lookup(vm, cls, name);
  if (own && !overrides_instance(vm, found)) return bind(vm, own, NULL, cls);
  return found ? bind(vm, found, as_object(cls), type_of(cls)) : NULL;
}

static bool is_absent(Vm *vm) { return !failed(vm) || catch_error(vm, ATTRIBUTE_ERROR); }

static Object *seek_standard(Vm *vm, Lookup lookup, Object *object, Str *name) {
  if (lookup == LOOKUP_CLASS) return seek_on_class(vm, as_type(object), name);
  Object *value = seek_on_instance(vm, object, name);
  if (value || lookup != LOOKUP_MODULE || !is_absent(vm) || module_may_omit(vm, object, name)) return value;
  Object *fallback = has(vm, MODULE_GETATTR) ? own_attribute(vm, object, vm->names[NAME_GETATTR]) : NULL;
  return fallback ? call(vm, fallback, as_object(name), NULL) : NULL;
}

// From 3.10 the error remembers what was sought, and on what.
static void *note_what_was_sought(Vm *vm, Object *object, Str *name) {
  Object *error = as_object(vm->raised);
  if (!error || !is_a(error, native_type(vm, ATTRIBUTE_ERROR)) || private_field(vm, error, "__name")) return NULL;
  set_private_field(vm, error, "__name", name);
  set_private_field(vm, error, "__obj", object);
  return NULL;
}

static void *raise_absent(Vm *vm, Lookup lookup, Object *object, Str *name) {
  Object *module_name = lookup == LOOKUP_MODULE ? own_attribute(vm, object, vm->names[NAME_NAME]) : NULL;
  if (lookup == LOOKUP_CLASS) {
    raise_error(vm, ATTRIBUTE_ERROR, "type object '%N' has no attribute '%S'", object, name);
  } else if (module_name && is_str(module_name)) {
    // CPython then guesses at a circular import, in words that name the file's path.
    bool is_loading = private_field(vm, object, "__loading");
    raise_error(vm, ATTRIBUTE_ERROR, is_loading ? MSG_MODULE_STILL_LOADING : "module '%S' has no attribute '%S'",
                module_name, name);
  } else {
    raise_error(vm, ATTRIBUTE_ERROR, lookup == LOOKUP_MODULE ? "" : "'%T' object has no attribute '%S'", object, name);
  }
  return note_what_was_sought(vm, object, name);
}

void *raise_no_attribute(Vm *vm, Object *object, Str *name) { return raise_absent(vm, LOOKUP_INSTANCE, object, name); }

static Object *get_standard(Vm *vm, Lookup lookup, Object *object, Str *name) {
  Object *value = seek_standard(vm, lookup, object, name);
  return value || failed(vm) ? resolve_placeholder(vm, value) : raise_absent(vm, lookup, object, name);
}

Object *generic_get_attr(Vm *vm, Object *object, Str *name) { return get_standard(vm, LOOKUP_INSTANCE, object, name); }

Str *attribute_name(Vm *vm, Object *name) {
  return is_str(name) ? intern_str(vm, as_str(name)) : type_error(vm, "attribute name must be string, not '%T'", name);
}

static Object *standard_getattribute(Vm *vm, const Args *args) {
  Str *name = attribute_name(vm, args->items[0]);
  return name ? get_standard(vm, args->variant, args->self, name) : NULL;
}

// The lookup that `hook` performs, or -1 if it is a __getattribute__ of another kind.
static int standard_lookup_of(Vm *vm, Object *hook) {
  if (!hook) return LOOKUP_INSTANCE;
  if (type_of(hook) != vm->types.wrapper_descriptor) return -1;
  Native *native = as_native(hook);
  if (!native->def && !find_code(vm, native)) return -1;
  return native->def && native->def->code == standard_getattribute ? native->def->variant : -1;
}

// A model keeps its state in its own way, so it cannot say which private attributes CPython's instance has.
static bool is_library_secret(Vm *vm, const Object *object, const Str *name) {
  const Type *type = type_of(object);
  if (type->origin != ORIGIN_LIBRARY || !type->catalog_id || is_type(object) || in_library(vm)) return false;
  if (name->bytes[0] != '_' || name->bytes[1] == '_') return false;
  // Programs probe for these, and the models have them wherever CPython does.
  const Str *module = type_module(vm, type_of(object));
  bool is_name_of_hint = str_is(name, "_name") && module && str_is(module, "typing");
  return !is_name_of_hint && !str_is(name, "_fields") && !str_is(name, "_asdict");
}

static Object *seek_attr(Vm *vm, Object *object, Str *name, int *lookup) {
  if (is_placeholder(vm, object)) object = sample_if_type_lacks(vm, object, name);
  Object *hook = find_special(vm, object, NAME_GETATTRIBUTE);
  *lookup = standard_lookup_of(vm, hook);
  if (*lookup == LOOKUP_CLASS && !is_type(object)) *lookup = -1;
  if (vm->halt) return NULL;
  Object *value =
      *lookup < 0 ? call_found(vm, hook, object, as_object(name), NULL) : seek_standard(vm, *lookup, object, name);
  if (value && !is_placeholder(vm, value)) return value;
  Object *fallback = value ? NULL : find_special(vm, object, NAME_GETATTR);
  if (!fallback && !failed(vm) && is_library_secret(vm, object, name))
    return refuse(vm, "the private attribute %T.%S", object, name);
  if (value) return value;
  return fallback && is_absent(vm) ? call_found(vm, fallback, object, as_object(name), NULL) : NULL;
}

Object *get_attr(Vm *vm, Object *object, Str *name) {
  int lookup;
  Object *value = seek_attr(vm, object, name, &lookup);
  if (value) return resolve_placeholder(vm, value);
  return failed(vm) ? note_what_was_sought(vm, object, name) : raise_absent(vm, lookup, object, name);
}

Verdict has_attr(Vm *vm, Object *object, Str *name) {
  int lookup;
  return seek_attr(vm, object, name, &lookup) ? VERDICT_YES : is_absent(vm) ? VERDICT_NO : VERDICT_RAISED;
}

Verdict find_attr(Vm *vm, Object *object, Str *name, Object **value) {
  int lookup;
  *value = resolve_placeholder(vm, seek_attr(vm, object, name, &lookup));
  return *value ? VERDICT_YES : is_absent(vm) ? VERDICT_NO : VERDICT_RAISED;
}

Object *get_method(Vm *vm, Object *object, Str *name, Object **self) {
  bool is_standard = standard_lookup_of(vm, find_special(vm, object, NAME_GETATTRIBUTE)) == LOOKUP_INSTANCE;
  Object *found = is_standard ? type_lookup(vm, type_of(object), name) : NULL;
  *self = found && takes_self(vm, found) && !own_attribute(vm, object, name) ? object : NULL;
  return *self ? found : get_attr(vm, object, name);
}

// Serves __setattr__ and __delattr__.
static Object *standard_setattr(Vm *vm, const Args *args) {
  Str *name = attribute_name(vm, args->items[0]);
  Object *value = optional_arg(args, 1);
  if (!name) return NULL;
  if (args->variant == LOOKUP_CLASS) return none_if(vm, type_set_attr(vm, as_type(args->self), name, value));
  if (!is_type(args->self)) return none_if(vm, generic_set_attr(vm, args->self, name, value));
  return type_error(vm, "can't apply this __%sattr__ to %T object", value ? "set" : "del", args->self);
}

#define STANDARD_ROWS(lookup)                                                                                          \
  {                                                                                                                    \
    {"__getattribute__", standard_getattribute, 1, 1, lookup}, {"__setattr__", standard_setattr, 2, 2, lookup},        \
        {"__delattr__", standard_setattr, 1, 1, lookup}, {                                                             \
      0                                                                                                                \
    }                                                                                                                  \
  }

const MethodDef *standard_attribute_code(const Type *owner, const Str *name) {
  static const MethodDef rows[][4] = {STANDARD_ROWS(LOOKUP_INSTANCE), STANDARD_ROWS(LOOKUP_CLASS),
                                      STANDARD_ROWS(LOOKUP_MODULE)};
  Lookup lookup = owner->storage == STORAGE_TYPE     ? LOOKUP_CLASS
                  : owner->storage == STORAGE_MODULE ? LOOKUP_MODULE
                                                     : LOOKUP_INSTANCE;
  return find_row(rows[lookup], name->bytes);
}
