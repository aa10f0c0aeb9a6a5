// The types that the object model itself is made of.
#pragma once

#include "builtins/helpers.h"

Object *mappingproxy_new(Vm *vm, Object *mapping);
Object *mapping_behind(Object *proxy);

// Adds the names of a class and its ancestors to the keys of `names`, as dir() gathers them.
bool add_class_names(Vm *vm, Dict *names, Object *cls);
