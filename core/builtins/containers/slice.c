// slice, and the arithmetic that turns one into positions in a sequence. Its rarer methods are in
// lib/builtins/slice.py.
#include "builtins/containers/slice.h"
#include "builtins/containers/containers.h"

static bool read_bound(Vm *vm, Object *bound, int64_t *value) {
  if (bound == vm->none) return true;
  return has_index(vm, bound) ? index_of(vm, bound, value) : type_error(vm, MSG_SLICE_BOUND) != NULL;
}

bool slice_read(Vm *vm, Object *slice, Span *span) {
  Object **bounds = ((Slice *)slice)->bounds;
  span->step = 1;
  if (!read_bound(vm, bounds[2], &span->step)) return false;
  if (span->step == 0) return raise_error(vm, VALUE_ERROR, "slice step cannot be zero");
  span->start = span->step < 0 ? INT64_MAX : 0;
  span->stop = span->step < 0 ? INT64_MIN : INT64_MAX;
  return read_bound(vm, bounds[0], &span->start) && read_bound(vm, bounds[1], &span->stop);
}

static int64_t clip(int64_t bound, int64_t length, bool is_backwards) {
  if (bound < 0) bound += length;
  if (bound < 0) return -is_backwards;
  return bound < length ? bound : length - is_backwards;
}

void span_clip(Span *span, int64_t length) {
  span->start = clip(span->start, length, span->step < 0);
  span->stop = clip(span->stop, length, span->step < 0);
  span_count(span);
}

void span_count(Span *span) {
  bool is_backwards = span->step < 0;
  int64_t low = is_backwards ? span->stop : span->start, high = is_backwards ? span->start : span->stop;
  uint64_t stride = is_backwards ? -(uint64_t)span->step : (uint64_t)span->step;
  span->count = low < high ? (int64_t)(((uint64_t)high - (uint64_t)low - 1) / stride + 1) : 0;
}

static Object *slice_new(Vm *vm, const Args *args) {
  Slice *slice = instance_new(vm, vm->types.slice);
  for (int i = 0; i < 3; i++) slice->bounds[i] = vm->none;
  for (int i = 0; i < args->count; i++) slice->bounds[i + (args->count == 1)] = args->items[i];
  return as_object(slice);
}

static Object *slice_bound(Vm *vm, const Args *args) { return ((Slice *)args->self)->bounds[args->variant]; }

static Object *slice_indices(Vm *vm, const Args *args) {
  int64_t length;
  Span span;
  if (!index_of(vm, args->items[0], &length)) return NULL;
  if (length < 0) return raise_error(vm, VALUE_ERROR, "length should not be negative");
  if (!slice_read(vm, args->self, &span)) return NULL;
  span_clip(&span, length);
  return as_object(
      tuple_from(vm, (Object *[]){int_new(vm, span.start), int_new(vm, span.stop), int_new(vm, span.step)}, 3));
}

static const MethodDef slice_methods[] = {
    {"__new__", slice_new, 1, 3},        {"start", slice_bound, .variant = 0}, {"stop", slice_bound, .variant = 1},
    {"step", slice_bound, .variant = 2}, {"indices", slice_indices, 1, 1},     {0},
};
const TypeDef slice_def = {"slice", slice_methods, .size = sizeof(Slice)};
