// Passes a step on to the observer, if it was taken where it has a meaning.
#include "object/vm.h"

static bool is_in_scope(const Vm *vm, StepScope scope) {
  switch (scope) {
    case SCOPE_UNLESS_SILENT: return vm->silent_depth == 0;
    case SCOPE_CHECK: return vm->check_depth > 0 && vm->silent_depth == 0;
    case SCOPE_SITE: return vm->frame && vm->frame->is_watched;
    default: return true;
  }
}

void report_step(Vm *vm, const Step *step) {
  if (is_in_scope(vm, traits_of(step->kind).scope)) vm->observer->see(vm, vm->observer, step);
}
