// The Python models of core/lib/, which scripts/models/ shrinks at build time.
// A model is named as a module is: "collections.abc", "_deque" or "native.complex".
#pragma once

#include <stdbool.h>

bool model_exists(const char *module);
bool model_is_package(const char *module);
// NULL if there is no such model. Unlike the two above, this may need a part.
const char *model_source(const char *module);
