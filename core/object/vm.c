// Starts a run, and holds the ways in which one is ended early: a refusal, or a limit on work, output or depth. Such a
// halt is no exception, so no program can catch it.
#include "object/core.h"
#include "object/refusal.h"

// A library model may be read at any depth, so syntax may go a little further.
enum { DEPTH_OF_SYNTAX = 4, SPARE_DEPTH_FOR_SYNTAX = 80 };

static void intern_special_names(Vm *vm) {
#define AS_TEXT(id, name) #name "\0"
  const char *name = SPECIAL_NAMES(AS_TEXT);
#undef AS_TEXT
  for (int i = 0; i < SPECIAL_NAME_COUNT; i++, name += strlen(name) + 1)
    vm->names[i] = intern_str(vm, str_format(vm, "__%s__", name));
}

static Object *bool_new(Vm *vm, bool value) {
  Int *number = instance_new(vm, vm->types.boolean);
  number->value = value;
  return as_object(number);
}

Vm *vm_new(int minor, const Runtime *runtime) {
  Vm *vm = arena_start();
  vm->minor = minor;
  vm->version_bit = VERSION_BIT(minor);
  vm->runtime = runtime;
  vm->work_left = WORK_LIMIT;
  make_core_types(vm);
  intern_special_names(vm);
  vm->none = instance_new(vm, vm->types.none);
  vm->not_implemented = instance_new(vm, vm->types.not_implemented);
  vm->ellipsis = instance_new(vm, vm->types.ellipsis);
  vm->yes = bool_new(vm, true);
  vm->no = bool_new(vm, false);
  make_room_for_small_ints(vm);
  vm->being_printed = list_new(vm);
  vm->modules = dict_new(vm);
  return vm;
}

Extras *extras_of(Vm *vm, Object *object) {
  if (!object->extras) object->extras = allocate(vm, sizeof(Extras));
  return object->extras;
}

int64_t id_of(Vm *vm, Object *object) {
  is_known(object);
  Extras *extras = extras_of(vm, object);
  if (!extras->id) extras->id = ++vm->next_id;
  return FIRST_ADDRESS + INT64_C(48) * extras->id;
}

Site current_site(const Vm *vm) {
  for (const Activation *frame = in_editor(vm->frame); frame; frame = in_editor(frame->back)) {
    Site site = vm->runtime->site_of(frame);
    if (site.line) return site;
  }
  return (Site){0};
}

// Only the first reason counts. Running out of work makes every loop notice.
static bool start_halting(Vm *vm, Halt halt) {
  if (vm->halt) return false;
  vm->halt = halt;
  vm->halt_line = current_site(vm).line;
  const Activation *outermost = in_editor(vm->frame);
  while (outermost && in_editor(outermost->back)) outermost = in_editor(outermost->back);
  vm->halt_outer_line = outermost ? vm->runtime->site_of(outermost).line : 0;
  vm->work_left = -1;
  return true;
}

void *refuse(Vm *vm, const char *format, ...) {
  enum { LONGEST_REFUSAL = 2000 };
  if (!start_halting(vm, HALT_UNSUPPORTED)) return NULL;
  va_list fields;
  va_start(fields, format);
  Str *text = refusal_vtext(vm, format, &fields);
  va_end(fields);
  // A halted run drops a field that is too long to copy, which may leave no words at all.
  bool is_usable = text && text->size <= LONGEST_REFUSAL && read_refusal(vm, text).words->size > 0;
  vm->refusal = is_usable ? text : refusal_text(vm, "something with a very long name");
  return NULL;
}

void *halt_at_limit(Vm *vm, Limit limit) {
  if (start_halting(vm, HALT_LIMIT)) vm->limit = limit;
  return NULL;
}

bool out_of_work(Vm *vm) {
  vm->work_left = -1;
  return halt_at_limit(vm, LIMIT_WORK);
}

// Recursion that repeats itself would go on until CPython too gave up. Any other might still have ended.
__attribute__((noinline)) static bool stop_descending(Vm *vm) {
  if (vm->c_depth < C_DEPTH_LIMIT) return out_of_work(vm);
  vm->went_deep = true;
  return vm->recursion.verdict == RECURSION_ENDLESS ? raise_recursion_error(vm) : halt_at_limit(vm, LIMIT_NESTING);
}

bool descend_by(Vm *vm, Depth depth) {
  if (vm->c_depth >= C_DEPTH_LIMIT || --vm->work_left < 0) return stop_descending(vm);
  vm->c_depth += (int)depth;
  return true;
}

bool has_room_for_syntax(const Vm *vm, int nesting) {
  return nesting <= NESTING_LIMIT && vm->c_depth + nesting * DEPTH_OF_SYNTAX <= C_DEPTH_LIMIT + SPARE_DEPTH_FOR_SYNTAX;
}

bool within_nesting_limit(Vm *vm, int depth) { return depth <= NESTING_LIMIT || halt_at_limit(vm, LIMIT_NESTING); }

bool reenter(Vm *vm) {
  if (!descend_by(vm, DEPTH_OF_DISPATCH)) return false;
  if (++vm->reentries > NESTING_LIMIT) vm->went_deep = true;
  return true;
}

// The outcome is judged well on the way back, as the calls that a deep level makes return all the time.
void leave(Vm *vm) {
  ascend_by(vm, DEPTH_OF_DISPATCH);
  if (--vm->reentries > NESTING_LIMIT / 2 || !vm->went_deep) return;
  vm->went_deep = false;
  if (!vm->raised || type_of(vm->raised) != native_type(vm, "RecursionError")) halt_at_limit(vm, LIMIT_NESTING);
}

void *raise_recursion_error(Vm *vm) {
  Object *wording = as_object(str_from(vm, "maximum recursion depth exceeded"));
  bool is_certain = !has(vm, RECURSION_MESSAGE_VARIES) && vm->check_depth == 0;
  raise_with(vm, "RecursionError", is_certain ? wording : unworded_message(vm, native_type(vm, "RecursionError")));
  set_private_field(vm, as_object(vm->raised), "__wording", wording); // shown if nothing catches it
  return NULL;
}

void write_output(Vm *vm, const char *bytes, size_t size) {
  if (vm->went_deep) halt_at_limit(vm, LIMIT_NESTING);
  if (vm->output.size + size > OUTPUT_LIMIT) halt_at_limit(vm, LIMIT_OUTPUT);
  if (vm->halt) return;
  buffer_add(vm, &vm->output, bytes, size);
  STEP(vm, STEP_OUTPUT);
}
