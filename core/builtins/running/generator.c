// The methods of generators and coroutines. An async generator's are in lib/builtins/async_generator.py.
#include "builtins/running/running.h"

static Generator *as_generator(Object *object) { return (Generator *)object; }

static Object *yield_or_stop(Vm *vm, Object *yielded, Object *const *returned) {
  if (yielded || !*returned) return yielded;
  if (!is_known(*returned)) return NULL; // None would leave the StopIteration without arguments
  Object *stop = call(vm, as_object(native_type(vm, STOP_ITERATION)), *returned == vm->none ? NULL : *returned, NULL);
  return stop ? raise_exception(vm, as_exception(stop)) : NULL;
}

static Object *send_method(Vm *vm, const Args *args) {
  Object *returned = NULL;
  return yield_or_stop(vm, generator_send(vm, as_generator(args->self), args->items[0], &returned), &returned);
}

// A plain end needs no StopIteration, but a returned value travels in one.
static Object *next_yielded(Vm *vm, Object *generator) {
  Object *returned = NULL;
  Object *yielded = generator_send(vm, as_generator(generator), vm->none, &returned);
  return returned == vm->none ? NULL : yield_or_stop(vm, yielded, &returned);
}

static Object *throw_method(Vm *vm, const Args *args) {
  Object *thrown = args->items[0];
  if (args->count > 1) {
    thrown =
        call_model(vm, "_syntax", "exception_from_parts", as_object(tuple_from(vm, args->items, args->count)), NULL);
  }
  const char *complaint = "exceptions must be classes or instances deriving from BaseException, not %T";
  Exception *exception = thrown ? make_exception(vm, thrown, complaint) : NULL;
  Object *returned = NULL;
  return exception ? yield_or_stop(vm, generator_throw(vm, as_generator(args->self), exception, &returned), &returned)
                   : NULL;
}

static Object *close_method(Vm *vm, const Args *args) { return generator_close(vm, as_generator(args->self)); }

static Object *generator_repr(Vm *vm, const Args *args) {
  return as_object(str_format(vm, "<%T object %S at %p>", args->self, as_generator(args->self)->qualname, args->self));
}

static Object *generator_frame(Vm *vm, const Args *args) { return frame_view(vm, as_generator(args->self)->frame); }
static Object *generator_running(Vm *vm, const Args *args) { return bool_of(vm, as_generator(args->self)->is_running); }
static Object *generator_delegate(Vm *vm, const Args *args) {
  return or_none(vm, delegate_of(as_generator(args->self)));
}

static Object *generator_suspended(Vm *vm, const Args *args) {
  const Frame *frame = as_generator(args->self)->frame;
  return bool_of(vm, frame && frame->is_suspended);
}

static Object *coroutine_await(Vm *vm, const Args *args) {
  return call_model(vm, "native.coroutine_wrapper", "wrap", args->self, NULL);
}

// clang-format off
#define STATE_ROWS(prefix, delegate) \
  {prefix "_frame", generator_frame}, {prefix "_running", generator_running}, {delegate, generator_delegate}, \
  {prefix "_suspended", generator_suspended}, {prefix "_code", read_field, 0, 0, offsetof(Generator, code)}
// clang-format on

static const MethodDef generator_methods[] = {
    {"send", send_method, 1, 1},
    {"throw", throw_method, 1, 3},
    {"close", close_method},
    {"__await__", coroutine_await},
    {"__aiter__", return_self},
    {"__repr__", generator_repr},
    {"__name__", name_field, 0, 1, offsetof(Generator, name)},
    {"__qualname__", name_field, 0, 1, offsetof(Generator, qualname)},
    STATE_ROWS("gi", "gi_yieldfrom"),
    STATE_ROWS("cr", "cr_await"),
    STATE_ROWS("ag", "ag_await"),
    {0},
};
const TypeDef generator_def = {"generator", generator_methods, .size = sizeof(Generator), .next = next_yielded};
const TypeDef coroutine_def = {"coroutine async_generator", generator_methods, .size = sizeof(Generator)};

static Object *resume_async(Vm *vm, const Args *args) {
  Args rest = {args->items[0], args->items + 1, args->count - 1};
  return args->variant ? throw_method(vm, &rest) : send_method(vm, &rest);
}

static Object *is_suspended(Vm *vm, const Args *args) { return generator_suspended(vm, &(Args){args->items[0]}); }

// What types.coroutine does to a generator function.
static Object *make_awaitable(Vm *vm, const Args *args) {
  Function *function = (Function *)args->items[0];
  if (!is_ready(vm, function->code)) return NULL;
  function->code = allocate_copy(vm, function->code, sizeof(Code), sizeof(Code));
  function->code->head.extras = NULL;
  function->code->spare_frames = NULL;
  function->code->flags |= CODE_ITERABLE_COROUTINE;
  return vm->none;
}

const MethodDef generator_primitives[] = {
    {"send_into", resume_async, 2, 2, false},
    {"throw_into", resume_async, 2, 4, true},
    {"is_suspended", is_suspended, 1, 1},
    {"make_awaitable", make_awaitable, 1, 1},
    {0},
};
