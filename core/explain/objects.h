// What can be known about objects by looking at them, without running any Python.
#pragma once

#include "object/core.h"

static inline bool is_users(const Type *type) { return type != NULL && type->origin == ORIGIN_USER; }
// A model's own helper, which CPython has not got, or has under another name.
static inline bool is_models_helper(const Type *type) { return type->origin == ORIGIN_LIBRARY && !type->catalog_id; }
static inline Type *type_at(const Tuple *classes, int index) { return as_type(classes->items[index]); }

Object *own_value(Vm *vm, Object *object, const char *name); // what its own dictionary holds, or NULL
const Dict *own_dict_of(Vm *vm, Object *object);             // NULL if it has none yet
bool is_variable_name(Object *key);                      // an identifier that is not one of Python's own, like __name__
Tuple *group_members(Vm *vm, Object *object);            // of a tuple or a union; else NULL
Type *base_named(const Type *type, const char *tp_name); // the library's class of that name in the MRO
Type *namesake_among_ancestors(const Type *type, const Type *other); // another class of the name of `other`, or NULL
bool is_mock_class(Vm *vm, Type *type);                              // unittest.mock made it for one mock

typedef enum { NO_SLOT, SLOT_EMPTY, SLOT_SET } SlotState;
SlotState state_of_slot(Vm *vm, Object *object, Str *name);

// The value of a variable where the program now stands, given as the start of a text. NULL if it is none.
Object *value_of_variable(Vm *vm, const char *text, size_t size);

static inline bool is_single_character(Object *object) { return is_str(object) && as_str(object)->length == 1; }

bool holds_unhashable_item(Vm *vm, Object *object); // it is a tuple, with a list or the like among its first items
bool is_hint(Vm *vm, Object *object);
Tuple *arguments_of_class(Vm *vm, Type *type); // in 3.6 List[int] is a class too, named List. NULL for other classes
Object *hint_part(Vm *vm, Object *hint, const char *part); // its "name", "form", "origin" or "args"

bool is_users_hook(Vm *vm, Type *owner, Str *name);        // the program wrote `name` in the body of `owner`
Type *users_class_defining(Vm *vm, Type *type, Str *name); // NULL if the library's definition comes first
int hook_line(Vm *vm, Type *owner, Str *name);             // 0 if it is not a function in the editor

void add_name_once(Vm *vm, List *names, Object *name); // unless the list is long already
