// Turns the work that a run has done into the time that has passed.
#include "object/vm.h"

// About what one instruction takes in CPython on a slow machine.
enum { NANOSECONDS_PER_UNIT = 50 };

void start_clock(Vm *vm, double now, int utc_offset) {
  int64_t microseconds = (int64_t)(now * 1000);
  vm->clock =
      (Clock){.is_set = true, .start = microseconds * 1000, .utc_offset = utc_offset, .work_at_start = vm->work_left};
}

int64_t time_worked(const Vm *vm) { return (vm->clock.work_at_start - vm->work_left) * NANOSECONDS_PER_UNIT; }

int64_t time_elapsed(const Vm *vm) { return time_worked(vm) + vm->clock.slept; }
