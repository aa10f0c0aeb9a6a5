// Pauses and resumes the charging of work and memory.
#include "object/vm.h"

void pause_budget(Vm *vm, SavedBudget *saved) {
  *saved = (SavedBudget){vm->work_left, vm->arena.left, vm->c_depth};
  vm->work_left = vm->arena.left = UNCHARGED_ALLOWANCE;
  vm->c_depth = 0;
  vm->budget_pauses++;
}

void resume_budget(Vm *vm, const SavedBudget *saved) {
  vm->work_left = vm->halt ? -1 : saved->work_left;
  vm->arena.left = saved->bytes_left;
  vm->c_depth = saved->c_depth;
  vm->budget_pauses--;
}
