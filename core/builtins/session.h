// A fresh Python, ready to run a program.
#pragma once

#include "object/vm.h"

// Drops the previous run's memory. The `builtins` and `_model` modules exist; there is no observer yet.
Vm *session_start(int minor);
