// Work that is not the program's own: explaining it, and making the parts of Python that wait for their first use.
// None of it is charged, so a run ends the same way whether that work is done during it, before it or not at all.
#pragma once

#include "object/object.h"

// Where the run stood.
typedef struct {
  int64_t work_left, bytes_left;
  int c_depth;
} SavedBudget;

enum { UNCHARGED_ALLOWANCE = INT32_MAX }; // of work and of bytes

void pause_budget(Vm *vm, SavedBudget *saved);
void resume_budget(Vm *vm, const SavedBudget *saved);
