// A fresh Python, ready to run a program.
#pragma once

#include "object/vm.h"

// Replaces the previous run. The `builtins` module exists; there is no observer yet.
Vm *session_start(int minor);
