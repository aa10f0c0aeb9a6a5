// Works out a class's method resolution order. The rule is C3: merge the MROs of the bases and the list of the bases,
// always taking the first head that is in no tail.
#include "object/mro.h"
#include "object/core.h"
#include "object/layout.h"

// A class's `tails` counts the tails that hold it, so that testing a head costs nothing.
static void count_tails(Vm *vm, const List *lists, int change) {
  for (int i = 0; i < lists->count; i++) {
    const Sequence *list = as_sequence(lists->items[i]);
    vm->work_left -= list->count / 4;
    for (int j = 1; j < list->count; j++) as_type(list->items[j])->tails += change;
  }
}

static Type *head_of(const List *lists, int index) {
  const Sequence *list = as_sequence(lists->items[index]);
  return list->count ? as_type(list->items[0]) : NULL;
}

static void remove_head(const List *lists, const Type *taken) {
  for (int i = 0; i < lists->count; i++) {
    if (head_of(lists, i) != taken) continue;
    Sequence *list = as_sequence(lists->items[i]);
    list->items++;
    if (--list->count) head_of(lists, i)->tails--;
  }
}

// The next class of the MRO; NULL if no head is free, or none is left.
static Type *take_free_head(Vm *vm, Type *type, List *lists) {
  bool is_reported = vm->wanted_detail == DETAIL_ALL && reports_class(vm, type);
  for (int i = 0; i < lists->count && spend(vm, 1); i++) {
    Type *head = head_of(lists, i);
    if (!head) continue;
    bool is_free = head->tails == 0;
    if (is_reported) TEST(vm, STEP_MERGE_HEAD, is_free, .member = as_object(head), .lists = lists);
    if (!is_free) continue;
    vm->work_left -= lists->count;
    remove_head(lists, head);
    return head;
  }
  return NULL;
}

static void *raise_conflict(Vm *vm, Type *type, List *lists, const List *heads) {
  if (reports_class(vm, type)) TEST(vm, STEP_MERGE_STUCK, OUTCOME_NO, .lists = lists);
  Buffer names = {0};
  for (int i = 0; i < heads->count; i++) buffer_format(vm, &names, i ? ", %S" : "%S", as_type(heads->items[i])->name);
  return type_error(vm, MSG_MRO_CONFLICT, buffer_to_str(vm, &names));
}

// A view of a tuple that the merge can shorten from the front.
static Sequence *view_of(Vm *vm, const Tuple *tuple) {
  Sequence *view = allocate(vm, sizeof(Sequence));
  *view = (Sequence){.head.type = vm->types.tuple, .items = tuple->items, .count = tuple->count};
  return view;
}

static Tuple *merge(Vm *vm, Type *type) {
  List *lists = list_new(vm), *order = list_new(vm), *stuck_heads = list_new(vm);
  for (int i = 0; i < type->bases->count; i++) list_append(vm, lists, view_of(vm, as_type(type->bases->items[i])->mro));
  list_append(vm, lists, view_of(vm, type->bases));
  count_tails(vm, lists, +1);
  for (Type *next = type; next; next = take_free_head(vm, type, lists)) list_append(vm, order, next);
  count_tails(vm, lists, -1);
  for (int i = 0; i < lists->count && spend(vm, stuck_heads->count); i++) {
    Type *head = head_of(lists, i);
    if (head && index_by_identity(stuck_heads, head) < 0) list_append(vm, stuck_heads, head);
  }
  return stuck_heads->count ? raise_conflict(vm, type, lists, stuck_heads) : tuple_from(vm, order->items, order->count);
}

static Tuple *prepend(Vm *vm, Type *type, const Tuple *rest) {
  Tuple *order = tuple_new(vm, rest->count + 1);
  order->items[0] = as_object(type);
  memcpy(order->items + 1, rest->items, rest->count * sizeof(Object *));
  return order;
}

static Object *custom_mro_method(Vm *vm, const Type *type) {
  if (type_of(type) == vm->types.type) return NULL;
  Object *method = type_lookup(vm, type_of(type), intern_text(vm, "mro"));
  return is_native_of(vm, method, vm->types.type) ? NULL : method;
}

// With one base the merge changes nothing, unless a custom MRO has listed a class twice.
static bool needs_merge(Vm *vm, const Type *type) {
  if (type->bases->count > 1) return true;
  return type->origin == ORIGIN_USER && has(vm, SINGLE_BASE_IS_MERGED) && custom_mro_method(vm, type);
}

// A trace shows the merge all the same, at no cost to the run.
static void show_merge(Vm *vm, Type *type) {
  SavedBudget saved;
  pause_budget(vm, &saved);
  merge(vm, type);
  vm->raised = NULL;
  resume_budget(vm, &saved);
}

Tuple *linearize(Vm *vm, Type *type) {
  const Tuple *bases = type->bases;
  for (int i = 0; i < bases->count; i++) {
    Type *base = as_type(bases->items[i]);
    if (!base->mro) return type_error(vm, "Cannot extend an incomplete type '%N'", base);
    if (index_by_identity(bases, base) < i) return type_error(vm, "duplicate base class %S", base->name);
  }
  if (needs_merge(vm, type)) return merge(vm, type);
  // Only a custom MRO can list a class twice, and then a merge would stop where CPython does not.
  if (vm->wanted_detail == DETAIL_ALL && reports_class(vm, type) && !custom_mro_method(vm, type)) show_merge(vm, type);
  return prepend(vm, type, bases->count ? as_type(bases->items[0])->mro : vm->empty_tuple);
}

static bool check_custom_mro(Vm *vm, Type *type, const Tuple *order) {
  if (order->count == 0) return refuse(vm, "an empty MRO");
  for (int i = 0; i < order->count; i++) {
    Object *item = order->items[i];
    if (!is_type(item)) return type_error(vm, MSG_MRO_NON_CLASS, type, item);
    if (!inherits_layout(vm, type, as_type(item))) return type_error(vm, MSG_MRO_BAD_LAYOUT, type, item);
  }
  return true;
}

static bool lends_dict(const Tuple *order, const Type *type) {
  for (int i = 0; !type->dictoffset && i < order->count; i++)
    if (as_type(order->items[i])->dictoffset) return true;
  return false;
}

bool compute_mro(Vm *vm, Type *type) {
  Object *method = custom_mro_method(vm, type);
  Tuple *order;
  if (!method) {
    order = linearize(vm, type);
  } else {
    Object *result = call_found(vm, method, as_object(type), NULL, NULL);
    order = result ? to_tuple(vm, result) : NULL;
    if (order && !check_custom_mro(vm, type, order)) return false;
  }
  if (order && (method || !type->mro) && lends_dict(order, type))
    return refuse(vm, "a class with no __dict__ whose MRO lends it one");
  if (!order) return false;
  if (type->mro) type_changed(vm);
  type->mro = order;
  // Their own ancestors are marked already, unless a custom MRO has brought in strangers.
  const Tuple *inherited = method ? order : type->bases;
  for (int i = 0; i < inherited->count; i++) as_type(inherited->items[i])->is_inherited = true;
  return true;
}
