// Findings about which class is which: two of one name, a base that surprises, and classes that only look related.
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"
#include "explain/watching/history.h"

// Library classes, by tp_name.
typedef struct {
  const char *type, *target, *instead, *gap;
} ClassPair;

static const ClassPair surprising_bases[] = {
    {"bool", "int"},    {"datetime.datetime", "datetime.date"},
    {"IntEnum", "int"}, {"IntFlag", "int"},
    {"StrEnum", "str"}, {0},
};

static const ClassPair lookalikes[] = {
    {"int", "float", "numbers.Real"},
    {"Fraction", "float", "numbers.Real"},
    {"decimal.Decimal", "float", "numbers.Number"},
    {"decimal.Decimal", "Real", "numbers.Number"},
    {"bytearray", "bytes", "(bytes, bytearray)"},
    {"frozenset", "set", "collections.abc.Set"},
    {"UserDict", "dict", "collections.abc.Mapping"},
    {"ChainMap", "dict", "collections.abc.Mapping"},
    {"mappingproxy", "dict", "collections.abc.Mapping"},
    {"UserList", "list", "collections.abc.Sequence"},
    {"collections.deque", "list", "collections.abc.Sequence"},
    {"UserString", "str"},
    {"list", "Iterator", NULL, "iterator"},
    {"range", "Iterator", NULL, "iterator"},
    {"str", "SupportsInt", NULL, "parsed"},
    {"str", "SupportsFloat", NULL, "parsed"},
    {"_io._TextIOBase", "TextIO", "io.TextIOBase"},
    {"_io._BufferedIOBase", "BinaryIO", "io.BufferedIOBase"},
    {"_io._IOBase", "IO", "io.IOBase"},
    {"builtin_function_or_method", "function", "collections.abc.Callable"},
    {"method", "function", "collections.abc.Callable"},
    {"functools.partial", "function", "collections.abc.Callable"},
    {"functools._lru_cache_wrapper", "function", "collections.abc.Callable"},
    {0},
};

static const ClassPair *find_pair(const ClassPair *table, Type *type, Type *target) {
  for (; table->type && !is_users(target); table++) {
    if (str_is(target->tp_name, table->target) && base_named(type, table->type)) return table;
  }
  return NULL;
}

// Starts a finding whose cause is this pair of classes.
Record *add_pair_finding(Explainer *ex, const char *kind, Type *type, Type *target, int cause_line) {
  Record *finding = add_finding(ex, kind, &(Key){type, target}, target, cause_line);
  if (finding) put_label(ex, finding, "type", type);
  return finding;
}

void examine_same_name(Explainer *ex, Type *type, Type *target) {
  for (int i = 0; type->mro && i < type->mro->count; i++, ex->vm->work_left--) {
    Type *namesake = type_at(type->mro, i);
    // A class that extends its namesake, as in `class date(date)`, knows the difference.
    if (namesake == target || !str_equal(namesake->name, target->name) || is_over_budget(ex) ||
        is_subtype(target, namesake))
      continue;
    Key cause = {.number = (int64_t)namesake->site.line * SOURCE_LIMIT + target->site.line + str_hash(namesake->name)};
    Record *finding =
        add_finding(ex, "same-name", &cause, target, is_users(target) ? target->site.line : namesake->site.line);
    if (!finding) return;
    put_label(ex, finding, "name", namesake);
    put_origin(ex, finding, "had", namesake);
    put_origin(ex, finding, "asked", target);
    return;
  }
}

static void find_wrong_level(Explainer *ex, Type *type, Type *target) {
  Type *given = asks_subclass(ex) ? NULL : type_or_null(ex->topic->subject);
  bool is_class = given && would_pass(ex, given, target) == OUTCOME_YES;
  bool is_metaclass =
      !given && target != ex->vm->types.type && target->storage == STORAGE_TYPE && is_a(as_object(type), target);
  if (!is_class && !is_metaclass) return;
  Record *finding = add_pair_finding(ex, "class-not-instance", is_class ? given : type, target, 0);
  if (finding) put_text(finding, "given", is_class ? "class" : "metaclass");
}

static void find_lookalike(Explainer *ex, Type *type, Type *target) {
  static const ClassPair index_like = {.instead = "typing.SupportsIndex"};
  Vm *vm = ex->vm;
  const ClassPair *pair = type == vm->types.boolean ? NULL : find_pair(lookalikes, type, target);
  if (target == vm->types.integer && users_class_defining(vm, type, vm->names[NAME_INDEX])) pair = &index_like;
  Record *finding = pair ? add_pair_finding(ex, "looks-related", type, target, 0) : NULL;
  if (!finding) return;
  put_text(finding, "instead", pair->instead);
  put_text(finding, "gap", pair->gap);
}

// `issubclass(x.__class__, C)` is meant for instances. When x is a class, it asks about the metaclass.
static void find_class_of_class(Explainer *ex, Type *type, Type *target) {
  if (!asks_subclass(ex) || type->storage != STORAGE_TYPE || target->storage == STORAGE_TYPE) return;
  const Str *written = written_argument(ex, 0);
  if (!written || (strncmp(written->bytes, "type(", 5) != 0 && !strstr(written->bytes, ".__class__"))) return;
  Record *finding = add_finding(ex, "class-not-instance", &(Key){.number = ex->topic->site.line}, target, 0);
  if (!finding) return;
  put_label(ex, finding, "type", type);
  put_text(finding, "given", "class-of-class");
}

static void find_other_instance(Explainer *ex, Type *type, Type *target) {
  Vm *vm = ex->vm;
  if (asks_subclass(ex) || !came_from_calling(ex, ex->topic->subject, target)) return;
  Str *name = vm->names[NAME_CALL];
  Type *owner = users_class_defining(vm, type_of(target), name);
  if (!owner) owner = users_class_defining(vm, target, name = vm->names[NAME_NEW]);
  Record *finding = owner ? add_hook_finding(ex, "made-another-class", owner, name, target) : NULL;
  if (finding) put_label(ex, finding, "type", type);
}

static void report_claim(Explainer *ex, Type *claimed, Type *target, bool believed) {
  Type *real = type_of(ex->topic->subject);
  Str *name = ex->vm->names[NAME_CLASS];
  Type *owner = users_class_defining(ex->vm, real, name);
  Record *finding =
      add_finding(ex, "claimed-class", &(Key){real, claimed, believed}, target, owner ? owner->site.line : 0);
  if (!finding) return;
  put_label(ex, finding, "type", real);
  put_label(ex, finding, "claimed", claimed);
  put_flag(finding, "believed", believed);
}

void examine_ancestry(Explainer *ex, const Reason *attempt, Type *target) {
  Object *subject = ex->topic->subject;
  Type *type = attempt->type;
  if (is_believed(ex, attempt)) {
    report_claim(ex, attempt->type, target, true);
  } else if (attempt->kind == BECAUSE_INHERITS && find_pair(surprising_bases, type, target)) {
    add_pair_finding(ex, "surprising-base", type, target, 0);
  }
  if (attempt->answer != OUTCOME_NO || attempt->kind == BECAUSE_HOOK) return;
  examine_same_name(ex, type, target);
  find_wrong_level(ex, type, target);
  find_lookalike(ex, type, target);
  find_class_of_class(ex, type, target);
  find_other_instance(ex, type, target);
  Type *claimed = asks_subclass(ex) ? NULL : claim_of(ex, subject);
  if (claimed && would_pass(ex, claimed, target) == OUTCOME_YES) report_claim(ex, claimed, target, false);
}
