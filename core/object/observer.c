// Decides which steps the observer hears of.
#include "object/vm.h"

void report(Vm *vm, const Step *step) {
  bool belongs_to_check = step->kind <= STEP_MODEL && step->kind != STEP_ABC_REGISTER;
  if (belongs_to_check && (vm->check_depth == 0 || vm->silent_depth > 0)) return;
  if (vm->observer) vm->observer->see(vm, vm->observer, step);
}

// A way not taken, or one more class that is not the one sought. Most steps are such, and only a trace shows them.
static bool decides_nothing(StepKind kind, int index, Outcome outcome) {
  if (kind == STEP_PLAIN_METACLASS || kind == STEP_IS_GROUP || kind == STEP_HOOK_LINE) return true;
  return outcome == OUTCOME_NO &&
         (kind == STEP_EXACT_TYPE || kind == STEP_MERGE || (kind == STEP_MRO_ITEM && index > 0));
}

Verdict report_step(Vm *vm, int kind_phase_line, const char *file, void *subject, void *target, void *detail, int index,
                    int outcome) {
  StepKind kind = kind_phase_line & 0xff;
  if (!vm->observer || (!vm->observer->wants_every_step && decides_nothing(kind, index, outcome))) return outcome;
  report(vm, &(Step){.kind = kind,
                     .phase = kind_phase_line >> 8 & 3,
                     .outcome = outcome,
                     .subject = subject,
                     .target = target,
                     .detail = detail,
                     .index = index,
                     .file = file,
                     .line = kind_phase_line >> 10});
  return outcome;
}
