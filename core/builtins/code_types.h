// What the types of running code share: functions, code, frames and generators.
#pragma once

#include "lang/vm/interpreter.h"

extern const TypeDef function_def, method_def, cell_def, code_def, frame_def, traceback_def, generator_def,
    coroutine_def;
extern const MethodDef generator_primitives[], frame_primitives[];

Object *name_field(Vm *vm, const Args *args); // like read_field, but it may be set, to a string

Object *return_self(Vm *vm, const Args *args);
