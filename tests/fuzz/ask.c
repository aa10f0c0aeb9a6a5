// Sends requests to the engine and checks the form of its replies.
#include "ask.h"
#include "../../wasm-bindings/bindings.h"
#include <assert.h>
#include <cJSON.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_utf8(const char *text) {
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  for (const unsigned char *at = (const unsigned char *)text; *at;) {
    uint32_t code = *at++;
    if (code < 0x80) continue;
    if (code < 0xC0 || code > 0xF4) return false;
    int more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
    code &= 0x3F >> more;
    for (int i = 0; i < more; i++) {
      if ((*at & 0xC0) != 0x80) return false;
      code = code << 6 | (*at++ & 0x3F);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return false;
  }
  return true;
}

void ask(const char *request_json) {
  if (!is_utf8(request_json)) return;
  const char *reply = typelens_call(request_json);
  assert(reply[0] == '{' && is_utf8(reply));
}

static uint32_t hash_of(const char *text) {
  uint32_t hash = 0;
  while (*text) hash = hash * 31 + (unsigned char)*text++;
  return hash;
}

void ask_about(const char *source) {
  uint32_t hash = hash_of(source), call = hash / 10 % 4;
  char python[8];
  (void)snprintf(python, sizeof python, "3.%u", 6 + hash % 10);

  cJSON_InitHooks(NULL); // the engine points them at memory that its next call drops
  cJSON *request = cJSON_CreateObject();
  cJSON_AddStringToObject(request, "call", call < 2 ? "run" : "trace");
  cJSON_AddStringToObject(request, "python", python);
  if (call >= 2) cJSON_AddNumberToObject(request, call == 2 ? "check" : "event", hash / 40 % 8);
  cJSON_AddStringToObject(request, "source", source);
  char *json = cJSON_PrintUnformatted(request);
  cJSON_Delete(request);
  if (getenv("SHOW_REQUEST")) (void)fprintf(stderr, "%s\n", json);
  ask(json);
  free(json);
}
