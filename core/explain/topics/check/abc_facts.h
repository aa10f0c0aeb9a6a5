// What an ABC holds and asks for.
#pragma once

#include "check/abc.h"
#include "explain/explainer.h"

AbcAnswer *abc_entry(const Dict *entries, const void *type); // in a registry or a cache, by identity
List *abstract_methods(Vm *vm, Type *type);
List *needed_methods(Explainer *ex, Type *abc); // empty unless the ABC goes by methods
Str *first_missing(Vm *vm, Type *type, const List *methods);

// What issubclass(type, target) would say with every cache empty. OUTCOME_NONE if a user's hook has a say.
Outcome would_pass(Explainer *ex, Type *type, Type *target);
