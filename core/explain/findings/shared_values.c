// The finding for a list, dict or set on a class that one instance changes, and that another then has too.
//
// Whether that is a fault shows only later in the run, so the finding is made at the change and judged at the end.
#include "explain/findings/attribute.h"
#include "explain/objects.h"
#include "explain/watching/history.h"

typedef struct SharedValue {
  struct SharedValue *next;
  const Object *first_reader;
  bool has_second_reader;
  bool is_used_through_class; // as in Plugin.registry, so the program knows whose it is
  bool is_named_as_shared;
  Record *finding;
  Object *container;
} SharedValue;

static bool is_container(const Vm *vm, Object *value) {
  return type_of(value) == vm->types.list || type_of(value) == vm->types.set || is_dict(value);
}

static SharedValue *notes_on(Explainer *ex, Object *container) {
  return table_entry(&ex->history->shared_values, &(Key){container}, sizeof(SharedValue));
}

void remember_shared_value(Explainer *ex, const Step *access) {
  Vm *vm = ex->vm;
  Object *subject = access->subject;
  if (access->kind != STEP_READ_SITE || (!is_type(subject) && ex->topic->had_own_entry)) return;
  Object *held = type_lookup(vm, is_type(subject) ? as_type(subject) : type_of(subject), access->name);
  if (!held || !is_container(ex->vm, held)) return;
  SharedValue *shared = notes_on(ex, held);
  if (is_type(subject))
    shared->is_used_through_class = true;
  else if (!shared->first_reader)
    shared->first_reader = subject;
  else if (shared->first_reader != subject)
    shared->has_second_reader = true;
}

static bool changes_value(const CodeSite *site) {
  static const char *const methods[] = {"append", "extend",  "insert", "add", "update",
                                        "remove", "discard", "clear",  "pop"};
  for (size_t i = 0; site->use == USE_METHOD_OWNER && i < sizeof methods / sizeof *methods; i++) {
    if (str_is(site->method, methods[i])) return true;
  }
  return site->use == USE_UPDATED || site->use == USE_ITEM_STORED;
}

// The run cannot tell a cache from a mistake, but its name can.
static bool is_named_as_shared(const Str *name) {
  static const char *const words[] = {"cache", "memo", "regist", "shared", "instances",
                                      "pool",  "seen", "all_",   "known"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (strstr(name->bytes, words[i])) return true;
  }
  return strspn(name->bytes, "_ABCDEFGHIJKLMNOPQRSTUVWXYZ") == (size_t)name->size;
}

void examine_shared_value(Explainer *ex, const StepNode *use) {
  Object *held = use->step.member;
  if (use->result != held || !is_container(ex->vm, held) || !is_users(use->step.owner)) return;
  if (ex->topic->root->step.kind != STEP_READ_SITE || !changes_value(ex->topic->occurrence.site)) return;
  Record *finding = add_attribute_finding(ex, "shared-class-attribute", use->step.owner, 0);
  SharedValue *shared = notes_on(ex, held);
  if (!finding) return;
  put_text(finding, "heldType", type_of(held)->name->bytes);
  if (shared->finding) { // the same value under a second name
    mark_routine(finding);
    return;
  }
  shared->finding = finding;
  shared->container = held;
  shared->is_named_as_shared = is_named_as_shared(ex->topic->root->step.name);
  shared->next = ex->history->changed_values;
  ex->history->changed_values = shared;
}

// A registry of instances holds the objects that share it.
static bool holds(Vm *vm, Object *container, const Object *item) {
  if (!is_dict(container)) return index_by_identity(to_list(vm, container), item) >= 0;
  const DictEntry *entry;
  for (int at = 0; (entry = dict_next(as_dict(container), &at));) {
    if (entry->key == item || entry->value == item) return true;
  }
  return false;
}

void judge_shared_values(Explainer *ex) {
  for (const SharedValue *shared = ex->history->changed_values; shared; shared = shared->next) {
    bool is_meant = shared->is_used_through_class || shared->is_named_as_shared ||
                    holds(ex->vm, shared->container, shared->first_reader);
    if (is_meant || !shared->has_second_reader) mark_routine(shared->finding);
  }
}
