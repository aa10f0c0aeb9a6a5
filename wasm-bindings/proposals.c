// The fixes are written in Python, so a finding goes to them as a dict, and their proposals come back as dicts.
#include "proposals.h"
#include "builtins/session.h"
#include "object/core.h"

static Object *from_json(Vm *vm, const cJSON *json) {
  if (cJSON_IsString(json)) return as_object(str_from(vm, json->valuestring));
  if (cJSON_IsNumber(json)) return int_new(vm, json->valueint);
  if (cJSON_IsBool(json)) return bool_of(vm, cJSON_IsTrue(json));
  if (cJSON_IsArray(json)) {
    List *list = list_new(vm);
    for (const cJSON *item = json->child; item; item = item->next) list_append(vm, list, from_json(vm, item));
    return as_object(list);
  }
  Dict *dict = dict_new(vm);
  for (const cJSON *item = json->child; item; item = item->next)
    dict_set_text(vm, dict, item->string, from_json(vm, item));
  return as_object(dict);
}

static void put_value(Vm *vm, Record *parent, const char *key, Object *value) {
  if (is_str(value)) {
    put_bytes(parent, key, as_str(value)->bytes, (size_t)as_str(value)->size);
  } else if (value == vm->yes || value == vm->no) {
    put_flag(parent, key, value == vm->yes);
  } else if (is_int(value)) {
    put_number(parent, key, (int)int_value(value));
  } else if (is_list(value)) {
    Record *list = put_list(parent, key);
    for (int i = 0; i < as_sequence(value)->count; i++) put_value(vm, list, NULL, as_sequence(value)->items[i]);
  } else {
    Record *fields = put_fields(parent, key);
    const DictEntry *entry;
    for (int at = 0; (entry = dict_next(as_dict(value), &at));)
      put_value(vm, fields, as_str(entry->key)->bytes, entry->value);
  }
}

Record *propose_edits(int minor, const char *source, const cJSON *finding) {
  Vm *vm = session_boot(minor);
  Record *reply = put_fields(NULL, NULL);
  Object *proposals = call_model(vm, "_fix", "propose", as_object(str_from(vm, source)), from_json(vm, finding));
  put_value(vm, reply, "proposals", proposals ? proposals : as_object(list_new(vm)));
  return reply;
}
