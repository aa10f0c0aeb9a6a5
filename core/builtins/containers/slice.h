// Slices, and the places that one picks from a sequence.
#pragma once

#include "object/core.h"

typedef struct {
  Object head;
  Object *bounds[3]; // start, stop and step
} Slice;

// The places start, start + step, ... of which there are `count`; `stop` is past the last.
typedef struct {
  int64_t start, stop, step, count;
} Span;

static inline bool is_slice(const Vm *vm, const Object *object) { return object->type == vm->types.slice; }

// Two steps, because reading the bounds may call an __index__ that changes the sequence's length.
bool slice_read(Vm *vm, Object *slice, Span *span);
void span_clip(Span *span, int64_t length);
void span_count(Span *span); // sets `count` from the other three; negative if it passes 63 bits
