// A stable merge sort. A program can watch the comparisons, so up to 63 items they are CPython's, one for one:
// find the leading run, then insert the rest by bisection. Past that only the result is the same.
#include "builtins/containers/containers.h"
#include <math.h>

enum { SHORTEST_MERGED = 64 };

typedef struct {
  Object *key, *item;
} Keyed;

// After an error every answer is "no", which lets each loop run out without calling Python again.
static bool precedes(Vm *vm, Keyed left, Keyed right) {
  return !failed(vm) && spend(vm, 1) && compare_truth(vm, COMPARE_LT, left.key, right.key) == VERDICT_YES;
}

static void reverse(Keyed *items, int count) {
  for (int low = 0, high = count - 1; low < high; low++, high--) {
    Keyed item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
}

// The end of the rise or strict fall that has reached `end`.
static int run_end(Vm *vm, const Keyed *items, int end, int count, bool is_falling) {
  while (end < count && precedes(vm, items[end], items[end - 1]) == is_falling) end++;
  return end;
}

// The end of a fall that may pause at equal items. Each stretch of those is reversed, to come right with the whole.
static int gentle_fall_end(Vm *vm, Keyed *items, int end, int count) {
  int level = end - 1;
  for (; end < count; end++) {
    if (precedes(vm, items[end], items[end - 1])) {
      reverse(items + level, end - level);
      level = end;
    } else if (precedes(vm, items[end - 1], items[end])) {
      break;
    }
  }
  reverse(items + level, end - level);
  return end;
}

// Puts the leading run in order, and gives its length.
static int order_leading_run(Vm *vm, Keyed *items, int count) {
  int end = run_end(vm, items, 1, count, false);
  if (end >= count) return count;
  bool allows_equals = has(vm, SORT_FALLS_THROUGH_EQUALS);
  if (end > 1 && (!allows_equals || precedes(vm, items[0], items[end - 1]))) return end;
  reverse(items, end);
  end = allows_equals ? gentle_fall_end(vm, items, end + 1, count) : run_end(vm, items, 2, count, true);
  if (failed(vm)) return count;
  reverse(items, end);
  return allows_equals ? run_end(vm, items, end, count, false) : end;
}

static void insertion_sort(Vm *vm, Keyed *items, int count) {
  for (int sorted = order_leading_run(vm, items, count); sorted < count; sorted++) {
    Keyed item = items[sorted];
    int low = 0;
    for (int high = sorted; low < high;) {
      int middle = (low + high) / 2;
      if (precedes(vm, item, items[middle]))
        high = middle;
      else
        low = middle + 1;
    }
    memmove(items + low + 1, items + low, (sorted - low) * sizeof(Keyed));
    items[low] = item;
  }
}

static void merge_sort(Vm *vm, Keyed *items, int count, Keyed *spare) {
  if (count < SHORTEST_MERGED) {
    insertion_sort(vm, items, count);
    return;
  }
  int half = count / 2;
  merge_sort(vm, items, half, spare);
  merge_sort(vm, items + half, count - half, spare);
  if (!precedes(vm, items[half], items[half - 1])) return;
  memcpy(spare, items, half * sizeof(Keyed));
  for (int left = 0, right = half; left < half;) {
    Keyed *to = &items[left + right - half];
    *to = right < count && precedes(vm, items[right], spare[left]) ? items[right++] : spare[left++];
  }
}

// Whether comparing such keys runs no Python and gives a total order, so that any stable sort ends alike.
static bool is_plainly_ordered(Vm *vm, Object *key, int depth) {
  enum { DEEPEST_KEY = 4 };
  const Type *type = type_of(key);
  if (!spend(vm, 1)) return false;
  if (type == vm->types.floating) return !isnan(float_value(key));
  if (type != vm->types.tuple && type != vm->types.list)
    return type == vm->types.integer || type == vm->types.boolean || type == vm->types.str || type == vm->types.bytes;
  for (int i = 0; i < as_sequence(key)->count; i++)
    if (depth == DEEPEST_KEY || !is_plainly_ordered(vm, as_sequence(key)->items[i], depth + 1)) return false;
  return true;
}

static bool refuse_long_sort(Vm *vm, int count) {
  return refuse(vm, "the order of comparisons in sorting %d items", count);
}

static bool sort_keyed(Vm *vm, Keyed *items, int count, bool is_reversed) {
  for (int i = 0; count >= SHORTEST_MERGED && i < count; i++)
    if (!is_plainly_ordered(vm, items[i].key, 0)) return refuse_long_sort(vm, count);
  if (is_reversed) reverse(items, count);
  merge_sort(vm, items, count, items + count);
  if (is_reversed) reverse(items, count);
  return count >= SHORTEST_MERGED && vm->raised ? refuse_long_sort(vm, count) : !failed(vm);
}

static Verdict read_reverse(Vm *vm, Object *flag) {
  if (!flag) return VERDICT_NO;
  if (has(vm, SORT_REVERSE_IS_ANY) || has_index(vm, flag)) return truth_of(vm, flag);
  raise_unworded(vm, TYPE_ERROR);
  return VERDICT_RAISED;
}

bool sort_list(Vm *vm, List *list, Object *key, Object *reverse_flag) {
  Verdict is_reversed = read_reverse(vm, reverse_flag);
  if (is_reversed == VERDICT_RAISED || !afford(vm, list->count, 2 * sizeof(Keyed))) return false;
  // The list looks empty while it is sorted, so that no hook can pull the items away.
  List held = *list;
  *list = (List){.head = held.head};
  Keyed *items = allocate(vm, (held.count + held.count / 2 + 1) * sizeof(Keyed));
  for (int i = 0; i < held.count && !failed(vm); i++) {
    Object *item = held.items[i];
    items[i] = (Keyed){key && key != vm->none ? call(vm, key, item, NULL) : item, item};
  }
  if (!failed(vm)) {
    sort_keyed(vm, items, held.count, is_reversed);
    for (int i = 0; i < held.count; i++) held.items[i] = items[i].item;
  }
  if (list->capacity && !failed(vm)) raise_error(vm, VALUE_ERROR, "list modified during sort");
  held.head = list->head;
  *list = held;
  return !failed(vm);
}
