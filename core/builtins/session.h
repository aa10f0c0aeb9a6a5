// A fresh Python, ready to run a program.
#pragma once

#include "object/vm.h"

// Replaces the previous run. The library modules that the source starts by importing are loaded, and there is no
// observer yet. All scratch memory may be given up, except for the source, which may move.
Vm *session_start(int minor, const char **source);

// The same with no module loaded, for work that runs no program. It leaves scratch memory as it is.
Vm *session_boot(int minor);
