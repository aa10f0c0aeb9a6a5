// Placeholders, and what becomes of them when they are fetched.
#include "object/core.h"

Placeholder *placeholder_new(Vm *vm, Str *owner, Str *name) {
  Placeholder *placeholder = allocate(vm, sizeof(Placeholder));
  *placeholder = (Placeholder){.head.type = vm->types.placeholder, .owner = owner, .name = name};
  return placeholder;
}

void *refuse_placeholder(Vm *vm, const Object *placeholder) {
  const Placeholder *self = (const Placeholder *)placeholder;
  return refuse(vm, self->owner ? "%S.%S" : "%_%S", self->owner, self->name);
}

static Object *opaque_or_refusal(Vm *vm, const Placeholder *placeholder) {
  if (!placeholder->may_be_opaque || in_library(vm) || vm->halt) return refuse_placeholder(vm, as_object(placeholder));
  vm->raised = NULL; // the loader's way of saying that it has no such name
  Opaque *opaque = opaque_new(vm, str_format(vm, "%S.%S", placeholder->owner, placeholder->name), NULL);
  opaque->outline = as_object(vm->types.object);
  return as_object(opaque);
}

Object *resolve_placeholder(Vm *vm, Object *object) {
  if (!object || !is_placeholder(vm, object)) return object;
  Placeholder *placeholder = (Placeholder *)object;
  if (!placeholder->value && placeholder->loader)
    placeholder->value = call(vm, placeholder->loader, as_object(placeholder->name), NULL);
  return placeholder->value ? placeholder->value : opaque_or_refusal(vm, placeholder);
}

Object *sample_of_its_type(Vm *vm, Object *object) {
  if (!is_placeholder(vm, object)) return object;
  if (((Placeholder *)object)->sample) return ((Placeholder *)object)->sample;
  const Str *name = ((Placeholder *)object)->name;
  if (name == vm->names[NAME_DOC]) return as_object(intern_text(vm, "..."));
  if (name == vm->names[NAME_FIRSTLINENO]) return int_new(vm, 0);
  return name == vm->names[NAME_STATIC_ATTRIBUTES] ? as_object(vm->empty_tuple) : object;
}

Object *sample_if_type_lacks(Vm *vm, Object *object, Str *name) {
  Object *sample = sample_of_its_type(vm, object);
  return sample != object && (name == vm->names[NAME_CLASS] || !type_lookup(vm, type_of(sample), name)) ? sample
                                                                                                        : object;
}
