// Why the model, rather than Python, ended the run: in English, and as data that the page can word in any language.
#pragma once

#include "explain/report/record.h"

void put_halt(Vm *vm, Record *error);
