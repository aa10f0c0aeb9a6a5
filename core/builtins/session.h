// A fresh Python, ready to run a program.
#pragma once

#include "object/vm.h"

// Replaces the previous run. There is no observer yet.
Vm *session_start(int minor);

// The same, with the library modules that `source` starts by importing already loaded.
Vm *session_start_for(int minor, const char *source);
