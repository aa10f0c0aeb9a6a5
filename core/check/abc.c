// ABCMeta's two checks: the caches, the __subclasshook__, the MRO, the registry, then each subclass of the ABC.
#include "check/abc.h"
#include "check/steps.h"

static Verdict ask_cache(Vm *vm, Object *cls, Object *derived) {
  AbcAnswer *answer;
  Verdict found = abc_recall(vm, as_type(cls)->abc->cache, derived, &answer);
  return STEP(vm, STEP_ABC_CACHE, derived, cls, answer, 0, found);
}

// A remembered "no" holds only until any ABC registers any class. A remembered "yes" holds for ever.
static Verdict ask_negative_cache(Vm *vm, Object *cls, Object *derived) {
  const Abc *abc = as_type(cls)->abc;
  AbcAnswer *answer = NULL;
  bool is_current = abc->negative_cache_version == vm->abc_version;
  Verdict found = is_current ? abc_recall(vm, abc->negative_cache, derived, &answer) : VERDICT_NO;
  return STEP(vm, STEP_ABC_CACHE, derived, cls, answer, 1, found);
}

// An ordinary method call, so unlike issubclass() it finds a classmethod in the body of the class.
static Object *delegate(Vm *vm, Object *cls, Object *derived) {
  Args args = {.items = &derived, .count = 1};
  Object *method = get_attr(vm, cls, vm->names[NAME_SUBCLASSCHECK]);
  if (!method) return NULL;
  OPEN_SPAN(vm, STEP_ABC_DELEGATE, derived, cls, method, 0);
  Object *answer = call_object(vm, method, &args);
  Outcome outcome = !answer             ? OUTCOME_RAISED
                    : answer == vm->yes ? OUTCOME_YES
                    : answer == vm->no  ? OUTCOME_NO
                                        : OUTCOME_NONE;
  CLOSE_SPAN(vm, STEP_ABC_DELEGATE, derived, cls, method, 0, outcome);
  return answer;
}

static Object *read_class(Vm *vm, Object *cls, Object *inst) {
  Object *real = as_object(type_of(inst));
  Object *claimed = get_attr(vm, inst, vm->names[NAME_CLASS]);
  bool is_forgiven = !claimed && has(vm, ABC_TOLERATES_NO_CLASS) && catch_error(vm, ATTRIBUTE_ERROR);
  STEP(vm, STEP_CLASS_ATTRIBUTE, inst, cls, claimed, 0, failed(vm) ? VERDICT_RAISED : claimed && claimed != real);
  return is_forgiven ? real : claimed;
}

Object *abc_instance_check(Vm *vm, Object *cls, Object *inst) {
  Object *claimed = abc_state(vm, cls) ? read_class(vm, cls, inst) : NULL;
  Verdict known = claimed ? ask_cache(vm, cls, claimed) : VERDICT_RAISED;
  if (known != VERDICT_NO) return verdict_object(vm, known);

  if (claimed == as_object(type_of(inst))) {
    known = ask_negative_cache(vm, cls, claimed);
    return known == VERDICT_NO ? delegate(vm, cls, claimed) : known == VERDICT_YES ? vm->no : NULL;
  }

  // The object claims another class, and either of the two will do.
  Object *answer = delegate(vm, cls, claimed);
  Verdict truth = answer ? truth_of(vm, answer) : VERDICT_RAISED;
  if (truth != VERDICT_NO) return truth == VERDICT_YES ? answer : NULL;
  return delegate(vm, cls, as_object(type_of(inst)));
}

// True and False are final, even against real inheritance. NotImplemented gives OUTCOME_NONE.
static Outcome ask_subclass_hook(Vm *vm, Object *cls, Object *derived, Object *hook) {
  OPEN_SPAN(vm, STEP_SUBCLASS_HOOK, derived, cls, hook, 0);
  Object *answer = call_method(vm, cls, "__subclasshook__", derived, NULL);
  Outcome outcome = answer == vm->yes               ? OUTCOME_YES
                    : answer == vm->no              ? OUTCOME_NO
                    : answer == vm->not_implemented ? OUTCOME_NONE
                                                    : OUTCOME_RAISED;
  if (answer && outcome == OUTCOME_RAISED) {
    const char *message = "__subclasshook__ must return either False, True, or NotImplemented";
    raise_with(vm, ASSERTION_ERROR, has(vm, ABC_IN_PYTHON) ? NULL : as_object(str_from(vm, message)));
  }
  CLOSE_SPAN(vm, STEP_SUBCLASS_HOOK, derived, cls, answer, 0, outcome);
  return outcome;
}

static Verdict search_mro(Vm *vm, Object *cls, Object *derived) {
  if (!has(vm, ABC_IN_PYTHON)) return verdict_of(scan_mro(vm, as_type(derived), as_type(cls)));
  Object *mro;
  Verdict found = find_attr(vm, derived, vm->names[NAME_MRO], &mro);
  if (found != VERDICT_YES) return found;
  if (is_type(derived) && mro == as_object(as_type(derived)->mro)) scan_mro(vm, as_type(derived), as_type(cls));
  return contains(vm, mro, cls);
}

// Asks issubclass(derived, candidate) for each candidate, and names the first that says yes.
static Verdict ask_each(Vm *vm, StepKind kind, Object *cls, Object *derived, const List *candidates, Object **through) {
  if (candidates->count == 0) return STEP(vm, kind, derived, cls, NULL, 0, VERDICT_NO);
  Verdict verdict = VERDICT_NO;
  for (int i = 0; i < candidates->count && verdict == VERDICT_NO; i++) {
    *through = candidates->items[i];
    OPEN_SPAN(vm, kind, derived, cls, *through, i);
    verdict = nested_is_subclass(vm, derived, *through);
    CLOSE_SPAN(vm, kind, derived, cls, *through, i, verdict);
  }
  return verdict;
}

static Verdict is_registered_itself(Vm *vm, Object *cls, Object *derived) {
  AbcAnswer *entry;
  Verdict found = has(vm, ABC_IN_PYTHON) ? VERDICT_NO : abc_recall(vm, as_type(cls)->abc->registry, derived, &entry);
  if (found != VERDICT_YES) return found;
  OPEN_SPAN(vm, STEP_ABC_REGISTRY, derived, cls, derived, 0);
  return CLOSE_SPAN(vm, STEP_ABC_REGISTRY, derived, cls, derived, 0, VERDICT_YES);
}

static List *subclasses_of(Vm *vm, Object *cls) {
  Object *method = get_attr(vm, cls, vm->names[NAME_SUBCLASSES]);
  if (!method) return NULL;
  if (is_native(vm, method) && as_native(method)->self == cls) return list_subclasses(vm, as_type(cls));
  Object *subclasses = call(vm, method, NULL, NULL);
  if (!subclasses || is_list(subclasses)) return as_sequence(subclasses);
  return has(vm, ABC_IN_PYTHON) ? to_list(vm, subclasses) : type_error(vm, "__subclasses__() must return a list");
}

static Verdict remember(Vm *vm, Object *cls, Object *derived, Verdict verdict, AbcReason reason, Object *through) {
  Abc *abc = as_type(cls)->abc;
  if (verdict == VERDICT_RAISED) return verdict;
  return abc_remember(vm, verdict ? abc->cache : abc->negative_cache, derived, reason, through) ? verdict
                                                                                                : VERDICT_RAISED;
}

static Verdict decide_afresh(Vm *vm, Object *cls, Object *derived) {
  Object *through = type_lookup(vm, as_type(cls), vm->names[NAME_SUBCLASSHOOK]);
  Outcome outcome = ask_subclass_hook(vm, cls, derived, through);
  if (outcome != OUTCOME_NONE) return remember(vm, cls, derived, (Verdict)outcome, REASON_HOOK, through);

  Verdict verdict = search_mro(vm, cls, derived);
  if (verdict != VERDICT_NO) return remember(vm, cls, derived, verdict, REASON_MRO, NULL);

  verdict = is_registered_itself(vm, cls, derived);
  if (verdict != VERDICT_NO) return verdict;
  verdict = ask_each(vm, STEP_ABC_REGISTRY, cls, derived, dict_keys(vm, as_type(cls)->abc->registry), &through);
  if (verdict != VERDICT_NO) return remember(vm, cls, derived, verdict, REASON_REGISTRY, through);

  // A class registered with a child of the ABC counts for the ABC too.
  List *subclasses = subclasses_of(vm, cls);
  verdict = subclasses ? ask_each(vm, STEP_ABC_SUBCLASS, cls, derived, subclasses, &through) : VERDICT_RAISED;
  return remember(vm, cls, derived, verdict, verdict ? REASON_SUBCLASS : REASON_NOTHING, verdict ? through : NULL);
}

Object *abc_subclass_check(Vm *vm, Object *cls, Object *derived) {
  if (!is_type(derived) && !has(vm, ABC_IN_PYTHON))
    return verdict_object(vm, reject(vm, derived, cls, 1, "issubclass() arg 1 must be a class"));
  Abc *abc = abc_state(vm, cls);
  Verdict known = abc ? ask_cache(vm, cls, derived) : VERDICT_RAISED;
  if (known != VERDICT_NO) return verdict_object(vm, known);

  if (abc->negative_cache_version != vm->abc_version) dict_clear(abc->negative_cache);
  abc->negative_cache_version = vm->abc_version;
  known = ask_negative_cache(vm, cls, derived);
  if (known != VERDICT_NO) return known == VERDICT_YES ? vm->no : NULL;

  return verdict_object(vm, decide_afresh(vm, cls, derived));
}
