// The class statement, up to the call of the metaclass:
//
//   1. A base that is no class may name classes to stand for it, with __mro_entries__.
//   2. The metaclass is chosen.
//   3. Its __prepare__ gives a namespace, and the body runs in that.
//   4. The metaclass is called with the name, the bases and the namespace. See class_call.c and class_new.c.
#include "object/core.h"

bool reports_class(const Vm *vm, const Type *type) {
  const ClassStatement *statement = vm->statement;
  return statement && !statement->is_library && type->origin == ORIGIN_USER && !type->mro &&
         str_equal(statement->name, type->name);
}

bool is_call_of_metaclass(const Vm *vm, const Object *callee, const Args *args) {
  const ClassStatement *statement = vm->statement;
  if (!statement || statement->is_library || args->count != 3) return false;
  return args->items[0] == as_object(statement->name) && ((const Type *)callee)->storage == STORAGE_TYPE;
}

// NULL if neither inherits from the other.
static Type *more_derived(Type *first, Type *second) {
  if (is_subtype(first, second)) return first;
  return is_subtype(second, first) ? second : NULL;
}

// One pass from the left, keeping the more derived. A later base cannot reconcile two earlier ones.
Type *most_derived_metaclass(Vm *vm, Type *requested, Tuple *bases, bool is_reported) {
  Type *winner = requested;
  for (int i = 0; i < bases->count; i++) {
    Object *base = bases->items[i];
    if (!resolve_placeholder(vm, base) || !is_known(base)) return NULL;
    Type *next = more_derived(winner, type_of(base));
    if (is_reported)
      TEST(vm, STEP_METACLASS, next != NULL, .member = base, .type = type_of(base), .target = as_object(winner),
           .value = as_object(next));
    if (!(winner = next))
      return type_error(vm, "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of "
                            "the metaclasses of all its bases");
  }
  return winner;
}

// Gives `written` if no base named others to stand in its place. `replaced` gets each that did, and then those others.
static Tuple *resolve_bases(Vm *vm, Tuple *written, List *replaced) {
  List *bases = list_new(vm);
  for (int i = 0; i < written->count; i++) {
    Object *base = written->items[i], *hook = NULL;
    if (!is_type(base) && has(vm, CLASS_GETITEM) &&
        find_attr(vm, base, vm->names[NAME_MRO_ENTRIES], &hook) == VERDICT_RAISED)
      return NULL;
    if (!hook) {
      list_append(vm, bases, base);
      continue;
    }
    Object *entries = call(vm, hook, as_object(written), NULL);
    if (entries && !is_tuple(entries)) type_error(vm, "__mro_entries__ must return a tuple");
    if (failed(vm) || !list_extend(vm, bases, entries)) return NULL;
    list_append(vm, replaced, base);
    list_append(vm, replaced, entries);
  }
  return replaced->count ? tuple_from(vm, bases->items, bases->count) : written;
}

// The arguments of the metaclass: three places to fill, then the header's keywords without `metaclass`.
static Args metaclass_args(Vm *vm, const Args *header, Object **requested) {
  int keyword_count = header->keywords ? header->keywords->count : 0;
  Object **items = allocate(vm, (3 + keyword_count) * sizeof(Object *));
  List *names = list_new(vm);
  for (int i = 0; i < keyword_count; i++) {
    Object *name = header->keywords->items[i], *value = header->items[header->count + i];
    if (str_is(as_str(name), "metaclass")) {
      *requested = value;
      continue;
    }
    items[3 + names->count] = value;
    list_append(vm, names, name);
  }
  return (Args){NULL, items, 3, names->count ? tuple_from(vm, names->items, names->count) : NULL};
}

static Object *prepare_namespace(Vm *vm, Object *metaclass, Object **items, Tuple *keywords) {
  Object *prepare;
  if (is_type(metaclass)) STAGE(vm, STAGE_PREPARE, .type = as_type(metaclass), .name = vm->names[NAME_PREPARE]);
  if (metaclass == as_object(vm->types.type)) return as_object(dict_new(vm));
  Verdict found = find_attr(vm, metaclass, vm->names[NAME_PREPARE], &prepare);
  if (found != VERDICT_YES) return found == VERDICT_NO ? as_object(dict_new(vm)) : NULL;
  // __prepare__ takes the same arguments, less the namespace.
  List *fewer = list_from(vm, items, 3 + (keywords ? keywords->count : 0));
  list_remove_at(fewer, 2);
  Object *namespace = call_object(vm, prepare, &(Args){NULL, fewer->items, 2, keywords});
  if (!namespace || find_special(vm, namespace, NAME_GETITEM)) return namespace;
  return type_error(vm, is_type(metaclass) ? "%N.__prepare__() must return a mapping, not %T" : "", metaclass,
                    namespace);
}

static bool check_class_cell(Vm *vm, Object *cell, Object *cls) {
  const char *complaint = "__class__ not set defining %R as %R. Was __classcell__ propagated to type.__new__?";
  if (type_of(cell) != vm->types.cell || !is_type(cls) || ((Cell *)cell)->value == cls) return true;
  if (((Cell *)cell)->value) return raise_unworded(vm, TYPE_ERROR);
  if (!has(vm, CLASS_CELL_OPTIONAL)) return raise_error(vm, RUNTIME_ERROR, complaint, vm->statement->name, cls);
  ((Cell *)cell)->value = cls;
  return warn(vm, "DeprecationWarning", complaint, vm->statement->name, cls);
}

static Object *run_statement(Vm *vm, RunBody run_body, Object *body, Object *metaclass, Tuple *written,
                             const Args *args) {
  Object **items = (Object **)args->items;
  Tuple *bases = as_sequence(items[1]);
  if (!metaclass) metaclass = as_object(bases->count ? type_of(bases->items[0]) : vm->types.type);
  if (is_type(metaclass))
    metaclass = as_object(most_derived_metaclass(vm, as_type(metaclass), bases, !vm->statement->is_library));
  if (!metaclass || !(items[2] = prepare_namespace(vm, metaclass, items, args->keywords))) return NULL;
  STAGE(vm, STAGE_BODY, .value = items[2]);
  Object *cell = run_body(vm, body, items[2]);
  if (!cell) return NULL;
  if (bases != written && !set_item(vm, items[2], as_object(vm->names[NAME_ORIG_BASES]), as_object(written)))
    return NULL;
  STAGE(vm, STAGE_CALL, .member = metaclass, .type = type_of(metaclass), .name = vm->names[NAME_CALL]);
  Object *cls = call_object(vm, metaclass, args);
  return cls && check_class_cell(vm, cell, cls) ? cls : NULL;
}

ClassStatement *open_statement(Vm *vm, const Args *args) {
  ClassStatement *outer = vm->statement;
  vm->statement = allocate(vm, sizeof(ClassStatement));
  *vm->statement = (ClassStatement){as_str(args->items[0]), current_site(vm), in_library(vm)};
  if (!in_library(vm)) OPEN_SPAN(vm, STEP_CLASS, .name = vm->statement->name, .bases = as_sequence(args->items[1]));
  return outer;
}

Object *close_statement(Vm *vm, ClassStatement *outer, Object *cls) {
  if (!vm->statement->is_library) CLOSE_SPAN(vm, STEP_CLASS, outcome_of(cls), .value = cls);
  vm->statement = outer;
  return cls;
}

Object *build_class(Vm *vm, RunBody run_body, Object *body, Str *name, const Args *header) {
  List replaced = {0};
  Tuple *written = tuple_from(vm, header->items, header->count), *bases = resolve_bases(vm, written, &replaced);
  if (!bases) return NULL;
  Object *requested = NULL;
  Args args = metaclass_args(vm, header, &requested);
  ((Object **)args.items)[0] = as_object(name);
  ((Object **)args.items)[1] = as_object(bases);
  ClassStatement *outer = open_statement(vm, &args);
  for (int i = 0; i < replaced.count; i += 2)
    STAGE(vm, STAGE_MRO_ENTRIES, .member = replaced.items[i], .value = replaced.items[i + 1]);
  return close_statement(vm, outer, run_statement(vm, run_body, body, requested, written, &args));
}
