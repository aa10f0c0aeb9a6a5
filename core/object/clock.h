// The run's clock. A run depends only on its request, so the request says what time it is, and from then on time
// passes with the work that the run does.
#pragma once

#include "object/object.h"

typedef struct {
  bool is_set;    // a request need not give the time, and reading it is then refused
  int64_t start;  // in nanoseconds since 1970
  int utc_offset; // of local time, in minutes east of UTC
  int64_t slept;  // in nanoseconds
  int64_t work_at_start;
} Clock;

// Sets the time at which the run starts, in milliseconds since 1970.
void start_clock(Vm *vm, double now, int utc_offset);

// Nanoseconds since the run started, with and without those that it slept.
int64_t time_elapsed(const Vm *vm);
int64_t time_worked(const Vm *vm);
