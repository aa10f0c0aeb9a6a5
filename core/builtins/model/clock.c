// The functions of `_model` through which datetime and time read the run's clock. See lib/_model/clock.pyi.
#include "object/core.h"

static bool has_clock(Vm *vm) { return vm->clock.is_set || refuse(vm, "reading the clock in a request with no `now`"); }

static Object *clock_now(Vm *vm, const Args *args) {
  return has_clock(vm) ? int_new(vm, vm->clock.start + time_elapsed(vm)) : NULL;
}

static Object *clock_elapsed(Vm *vm, const Args *args) { return has_clock(vm) ? int_new(vm, time_elapsed(vm)) : NULL; }

static Object *clock_worked(Vm *vm, const Args *args) { return has_clock(vm) ? int_new(vm, time_worked(vm)) : NULL; }

static Object *clock_utc_offset(Vm *vm, const Args *args) { return int_new(vm, (int64_t)vm->clock.utc_offset * 60); }

// With the latest `now` that a request may give, ten years more still fit in 64 bits.
static Object *clock_sleep(Vm *vm, const Args *args) {
  const int64_t longest = INT64_C(1000000000) * 3600 * 24 * 365 * 10;
  if (int_value(args->items[0]) > longest - vm->clock.slept) return refuse(vm, "sleeping for more than ten years");
  vm->clock.slept += int_value(args->items[0]);
  return vm->none;
}

const MethodDef clock_primitives[] = {
    {"clock_now", clock_now},           {"clock_elapsed", clock_elapsed},
    {"clock_worked", clock_worked},     {"clock_utc_offset", clock_utc_offset},
    {"clock_sleep", clock_sleep, 1, 1}, {0},
};
