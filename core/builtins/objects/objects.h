// The types that the object model itself is made of.
#pragma once

#include "object/core.h"

extern const TypeDef object_def, type_def, super_def, module_def, mappingproxy_def;
extern const TypeDef property_def, wrapper_def;
extern const TypeDef native_callable_def, native_attribute_def;
extern const MethodDef check_functions[], model_functions[], abc_functions[];

Object *mappingproxy_new(Vm *vm, Object *mapping);

// Adds the names of a class and its ancestors to the keys of `names`, as dir() gathers them.
bool add_class_names(Vm *vm, Dict *names, Object *cls);
