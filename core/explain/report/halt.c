// Writes the message of a halt, and the limit or the refusal behind it.
#include "explain/report/halt.h"
#include "object/core.h"
#include "object/refusal.h"

static const struct {
  const char *kind;
  int amount;
  const char *message;
} limits[] = {
    [LIMIT_WORK] = {"work", 50, "the program needs more than 50 million units of work"},
    [LIMIT_MEMORY] = {"memory", 128, "the program needs more than 128 MB of memory"},
    [LIMIT_NESTING] = {"nesting", 200, "the program goes past 200 levels of nesting, or as many as the stack holds"},
    [LIMIT_OUTPUT] = {"output", 1, "the program prints more than 1 MB of output"},
    [LIMIT_SOURCE] = {"source", 1, "the source is longer than 1 MB"},
};

static void put_str(Record *parent, const char *key, const Str *text) {
  put_bytes(parent, key, text->bytes, (size_t)text->size);
}

static void put_limit(Record *error, Limit limit) {
  put_text(error, "message", limits[limit].message);
  Record *fields = put_fields(error, "limit");
  put_text(fields, "kind", limits[limit].kind);
  put_number(fields, "amount", limits[limit].amount);
}

static void put_refusal(Vm *vm, Record *error) {
  Refusal refusal = read_refusal(vm, vm->refusal);
  put_str(error, "message", str_format(vm, "%S is not modelled", refusal.words));
  Record *fields = put_fields(error, "refusal");
  put_str(fields, "kind", refusal.kind);
  Record *operands = put_list(fields, "operands");
  for (int i = 0; i < refusal.operands->count; i++) put_str(operands, NULL, as_str(refusal.operands->items[i]));
}

void put_halt(Vm *vm, Record *error) {
  if (vm->halt == HALT_LIMIT) {
    put_limit(error, vm->limit);
  } else {
    put_refusal(vm, error);
  }
}
