// Tells endless recursion from deep recursion, shortly before the C stack runs out.
//
// CPython's stack is deeper than ours, so a RecursionError is right only for recursion that never ends. That is so if
// a call leads to the same call again, and nothing that existed has changed in between, not even a counter.
#include "lang/vm/interpreter.h"

static bool is_same_value(const Object *left, const Object *right) {
  if (left == right || !left || !right || type_of(left) != type_of(right)) return left == right;
  if (type_of(left)->origin != ORIGIN_NATIVE) return false;
  if (is_str(left)) return str_equal((const Str *)left, (const Str *)right);
  return is_int(left) && int_value(left) == int_value(right);
}

// Each call has its own *args and **kwargs, so those are compared by what they hold.
static bool is_same_argument(Vm *vm, Object *left, Object *right) {
  if (left == right || !left || !right || type_of(left) != type_of(right)) return left == right;
  bool is_same = true;
  if (type_of(left) == vm->types.tuple && as_sequence(left)->count == as_sequence(right)->count) {
    for (int i = 0; is_same && i < as_sequence(left)->count; i++)
      is_same = spend(vm, 1) && is_same_value(as_sequence(left)->items[i], as_sequence(right)->items[i]);
  } else if (type_of(left) == vm->types.dict && as_dict(left)->used == as_dict(right)->used) {
    const DictEntry *ours = as_dict(left)->entries, *theirs = as_dict(right)->entries;
    for (int i = 0; is_same && i < as_dict(left)->used; i++)
      is_same =
          spend(vm, 1) && is_same_value(ours[i].key, theirs[i].key) && is_same_value(ours[i].value, theirs[i].value);
  } else {
    is_same = is_same_value(left, right);
  }
  return is_same;
}

// Two closures of one code may differ in what they hold, so it must be the very same function.
static bool is_same_call(Vm *vm, const Frame *call, const Frame *earlier, bool has_started) {
  bool is_same = spend(vm, 1) && earlier->function == call->function;
  for (int i = 0; is_same && i < parameter_count(call->code); i++)
    is_same = is_same_argument(vm, call->slots[i], has_started ? variable_value(earlier, i) : earlier->slots[i]);
  return is_same;
}

// Only a guess, since the outer frames may have rebound their parameters.
static bool seems_to_repeat(Vm *vm, const Frame *call) {
  const Frame *outer = current_frame(vm);
  while (outer && !is_same_call(vm, call, outer, true)) outer = (const Frame *)outer->activation.back;
  return outer != NULL;
}

// What existed before the first call is compared at the second and the third. By then the frames in it stand still.
static void compare_state(Vm *vm, DeepRecursion *recursion) {
  uint64_t digest = arena_digest(vm, recursion->mark) + vm->output.size;
  if (recursion->digest) recursion->verdict = digest == recursion->digest ? RECURSION_ENDLESS : RECURSION_CHANGING;
  recursion->digest = digest;
}

void detect_endless_recursion(Vm *vm, const Frame *call) {
  DeepRecursion *recursion = &vm->recursion;
  if (call->activation.is_library || recursion->verdict != RECURSION_UNKNOWN) return;
  if (recursion->call && is_same_call(vm, call, recursion->call, false)) compare_state(vm, recursion);
  if (!recursion->call && seems_to_repeat(vm, call))
    recursion->call = allocate_copy(vm, call, frame_size(call->code), frame_size(call->code));
}
