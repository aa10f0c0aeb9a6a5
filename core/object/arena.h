// All the memory of a run: one block, handed out from the front and dropped whole.
#pragma once

#include "object/object.h"

enum { MEMORY_LIMIT = 128 << 20 };

typedef struct {
  char *next;
  char *end;   // of what the system has given so far
  size_t left; // bytes until the limit
} Arena;

// Starts again from empty. A process has one block, so it runs one program at a time.
Arena arena_reset(void);
char *arena_start(void);
void *arena_take(Arena *arena, size_t size);

// Zeroed, and never NULL: past the limit it halts the run and still delivers, so that callers need no
// error path. That is safe only for sizes near that of data which exists; for others, ask `afford` first.
void *allocate(Vm *vm, size_t size);
void *allocate_copy(Vm *vm, const void *old, size_t old_size, size_t size);

// Charges for making `count` things of `size` bytes. False, with the run halted, if that passes a limit.
bool afford(Vm *vm, int64_t count, int64_t size);
