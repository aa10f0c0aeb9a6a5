// Where the method tables are found. Each group of builtins lists its own, ending with NULL or {0}.
#pragma once

#include "object/type.h"

typedef struct {
  const char *module; // "builtins", "_model", "sys"...; a module may have several tables
  const MethodDef *functions;
} FunctionTable;

extern const TypeDef *const object_types[], *const code_types[], *const value_types[], *const container_types[];
extern const FunctionTable object_functions[], code_functions[], value_functions[], container_functions[];

const TypeDef *find_type_def(const char *tp_name);
const MethodDef *find_function(const char *module, const char *name);
