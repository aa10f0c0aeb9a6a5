// mappingproxy: the read-only view that a class gives of its dictionary.
#include "builtins/objects/objects.h"

typedef struct {
  Object head;
  Object *mapping;
} MappingProxy;

static Object *mapping_of(Object *proxy) { return ((MappingProxy *)proxy)->mapping; }

Object *mappingproxy_new(Vm *vm, Object *mapping) {
  MappingProxy *proxy = instance_new(vm, vm->types.mappingproxy);
  proxy->mapping = mapping;
  return as_object(proxy);
}

Object *mapping_behind(Object *proxy) { return ((MappingProxy *)proxy)->mapping; }

static Object *proxy_new(Vm *vm, const Args *args) {
  Object *mapping = args->items[0];
  if (find_special(vm, mapping, NAME_GETITEM) && !is_list(mapping) && !is_tuple(mapping))
    return mappingproxy_new(vm, mapping);
  return type_error(vm, "mappingproxy() argument must be a mapping, not %T", mapping);
}

// A model may test what a class holds for a name that is not modelled; the program may not fetch it.
static Object *fetched(Vm *vm, Object *value) { return in_library(vm) ? value : resolve_placeholder(vm, value); }

static Object *proxy_getitem(Vm *vm, const Args *args) {
  return fetched(vm, get_item(vm, mapping_of(args->self), args->items[0]));
}
static Object *proxy_contains(Vm *vm, const Args *args) {
  return verdict_object(vm, contains(vm, mapping_of(args->self), args->items[0]));
}
static Object *proxy_iter(Vm *vm, const Args *args) { return get_iter(vm, mapping_of(args->self)); }
static Object *proxy_str(Vm *vm, const Args *args) { return as_object(str_of(vm, mapping_of(args->self))); }
static Object *proxy_repr(Vm *vm, const Args *args) {
  return as_object(str_format(vm, "mappingproxy(%R)", mapping_of(args->self)));
}
static Object *proxy_compare(Vm *vm, const Args *args) {
  bool is_ordering = args->variant != COMPARE_EQ && args->variant != COMPARE_NE;
  if (is_ordering && has(vm, MAPPING_PROXIES_HAVE_NO_ORDER)) return vm->not_implemented;
  return compare(vm, args->variant, mapping_of(args->self), args->items[0]);
}

static Object *proxy_len(Vm *vm, const Args *args) { return length_object(vm, mapping_of(args->self)); }

static Object *proxy_hash(Vm *vm, const Args *args) { return hash_object(vm, mapping_of(args->self)); }

static Object *proxy_or(Vm *vm, const Args *args) {
  Object *other = args->items[0];
  Object *operands[] = {mapping_of(args->self), type_of(other) == vm->types.mappingproxy ? mapping_of(other) : other};
  return binary_op(vm, BINARY_OR, operands[args->variant], operands[!args->variant]);
}

extern const TypeDef mappingproxy_def;

// The variant is the row's own position, and so gives the name to pass on.
static Object *proxy_forward(Vm *vm, const Args *args) {
  const char *name = mappingproxy_def.methods[args->variant].name;
  return fetched(vm, call_method(vm, mapping_of(args->self), name, optional_arg(args, 0), optional_arg(args, 1)));
}

static const MethodDef proxy_methods[] = {
    {"get", proxy_forward, 1, 2, 0},
    {"keys", proxy_forward, 0, 0, 1},
    {"values", proxy_forward, 0, 0, 2},
    {"items", proxy_forward, 0, 0, 3},
    {"copy", proxy_forward, 0, 0, 4},
    {"__reversed__", proxy_forward, 0, 0, 5},
    {"__new__(mapping)", proxy_new, 1, 1},
    {"__getitem__", proxy_getitem, 1, 1},
    {"__contains__", proxy_contains, 1, 1},
    {"__iter__", proxy_iter},
    {"__len__", proxy_len},
    {"__hash__", proxy_hash},
    {"__str__", proxy_str},
    {"__repr__", proxy_repr},
    {"__or__", proxy_or, 1, 1, false},
    {"__ror__", proxy_or, 1, 1, true},
    COMPARISON_METHODS(proxy_compare),
    {0},
};
const TypeDef mappingproxy_def = {.name = "mappingproxy", .methods = proxy_methods, .size = sizeof(MappingProxy)};
