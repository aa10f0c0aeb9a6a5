// The rules by which `object.name` is read and written. The page shows the three files of this folder beside its steps.
// What a model of the library needs beyond those rules is in ../attribute.c.
#pragma once

#include "object/core.h"

// Which of CPython's own lookups a type's __getattribute__ performs.
typedef enum { LOOKUP_INSTANCE, LOOKUP_CLASS, LOOKUP_MODULE, LOOKUP_SUPER, LOOKUP_CUSTOM } Lookup;

Lookup lookup_performed_by(Vm *vm, Object *getattribute, Object *object);
bool is_standard_writer(Vm *vm, Object *hook, Object *object); // for a __setattr__ or a __delattr__

// These give NULL with no error for a name that is simply absent, which spares `hasattr` an exception.
// The first also says which lookup it used.
Object *read_attribute_of(Vm *vm, Object *object, Str *name, Lookup *lookup);
Object *standard_read(Vm *vm, Lookup lookup, Object *object, Str *name);
Object *read_from_instance(Vm *vm, Object *object, Str *name);
Object *read_from_super(Vm *vm, Object *object, Str *name);
bool is_absent(Vm *vm); // after NULL from one of those. It discards an AttributeError

// Steps that the files share. `find_in_mro` serves any search on a type that a trace should show.
Object *find_in_mro(Vm *vm, Type *type, Str *name);
Object *use_class_attribute(Vm *vm, Object *found, Object *object, Type *type);
Object *call_hook(Vm *vm, Object *hook, Name hook_name, Object *object, Str *name, Object *value);

typedef struct {
  Object head;
  Object *this_class, *self; // the two arguments
  Object *self_class;        // whose MRO is searched
} Super;

bool set_up_super(Vm *vm, Super *super, Object *this_class, Object *self); // either may be NULL

// The errors, in attribute.c.
bool raise_super_mismatch(Vm *vm, Type *this_class, Object *self);
bool raise_no_dict(Vm *vm, Object *object, Str *name, bool is_on_type);
bool raise_nothing_to_delete(Vm *vm, Object *object, Str *name);
bool can_write_over(Vm *vm, Object *found, Str *name); // refuses if the model cannot tell what `found` would do
