// Turns a JSON request into a call of the explainer, and its record into a JSON reply.
//
// cJSON ends a string at a NUL and rejects a lone surrogate, but Python's strings may hold both. So
// they cross cJSON disguised by the byte 0xFF, which no UTF-8 text contains.
#include "bindings.h"
#include "builtins/session.h"
#include "catalog/versions.h"
#include "explain/explain.h"
#include "object/arena.h"
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DISGUISE '\xFF'
enum { ESCAPE_SIZE = 6, DEFAULT_MINOR = 14 };

// ---- The request ----

// 1 for the escape of a high surrogate, 2 for a low one, and else 0.
static int surrogate_half(const char *escape) {
  if (strncmp(escape, "\\ud", 3) != 0 && strncmp(escape, "\\uD", 3) != 0) return 0;
  if (!escape[3] || !escape[4] || !escape[5]) return 0;
  return strchr("89abAB", escape[3]) ? 1 : strchr("cdefCDEF", escape[3]) ? 2 : 0;
}

static void disguise_escapes(char *json) {
  for (char *at = json; (at = strchr(at, '\\')) && at[1]; at += 2) {
    int half = surrogate_half(at);
    if (half == 1 && surrogate_half(at + ESCAPE_SIZE) == 2)
      at += ESCAPE_SIZE;
    else if (half || strncmp(at, "\\u0000", ESCAPE_SIZE) == 0)
      *at = DISGUISE;
  }
}

static int line_of_disguise(const char *source) {
  int line = 1;
  for (const char *at = source, *end = strchr(source, DISGUISE); end; line += *at++ == '\n') {
    if (at == end) return line;
  }
  return 0;
}

static const cJSON *field(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static bool read_count(const cJSON *json, int *count) {
  if (!cJSON_IsNumber(json) || json->valueint < 0 || json->valuedouble != json->valueint) return false;
  *count = json->valueint;
  return true;
}

static bool read_check(const cJSON *check, Request *request) {
  if (!cJSON_IsObject(check)) return read_count(check, &request->check);
  return read_count(field(check, "line"), &request->site.line) &&
         read_count(field(check, "column"), &request->site.column) &&
         read_count(field(check, "occurrence"), &request->occurrence);
}

static bool read_choice(const cJSON *json, const char *const *choices, int count, int *choice) {
  for (*choice = 0; cJSON_IsString(json) && *choice < count; ++*choice) {
    if (strcmp(json->valuestring, choices[*choice]) == 0) return true;
  }
  return false;
}

// Gives what is wrong with the request, or NULL.
static const char *read_request(const cJSON *json, Request *request) {
  static const char *const calls[] = {[WANT_RUN] = "run", [WANT_TRACE] = "trace", [WANT_ANSWER] = "answer"};
  static const char *const versions[] = {"3.6", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15"};
  const cJSON *python = field(json, "python"), *check = field(json, "check"), *event = field(json, "event");
  int call, version = DEFAULT_MINOR - OLDEST_MINOR;
  *request = (Request){.check = NOT_CHOSEN, .event = NOT_CHOSEN, .source = cJSON_GetStringValue(field(json, "source"))};
  if (!read_choice(field(json, "call"), calls, 3, &call)) return "call must be run, trace or answer";
  if (!request->source) return "source must be a string";
  if (python && !read_choice(python, versions, NEWEST_MINOR - OLDEST_MINOR + 1, &version)) {
    return "python must be a string from 3.6 to 3.15";
  }
  if (check && !read_check(check, request)) return "check must be a number from 0, or a line, column and occurrence";
  if (event && (check || !read_count(event, &request->event)))
    return "event must be a number from 0, and come without check";
  request->want = call;
  request->minor = OLDEST_MINOR + version;
  request->size = strlen(request->source);
  request->unreadable_line = line_of_disguise(request->source);
  return NULL;
}

// ---- The reply ----

static bool is_surrogate(const unsigned char *at, const unsigned char *end) {
  return end - at >= 3 && at[0] == 0xED && at[1] >= 0xA0;
}

// The text with each NUL and surrogate as a \u escape whose backslash is disguised.
static const char *disguised_text(const Record *record) {
  const unsigned char *start = (const unsigned char *)record->text, *end = start + record->number;
  size_t escapes = 0;
  for (const unsigned char *at = start; at < end; at++) escapes += !*at || is_surrogate(at, end);
  char *text = scratch_take(record->number + escapes * ESCAPE_SIZE + 1), *out = text;
  for (const unsigned char *at = start; at < end; at++) {
    if (*at && !is_surrogate(at, end)) {
      *out++ = (char)*at;
      continue;
    }
    unsigned code = *at ? 0xD000 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F) : 0;
    out += snprintf(out, ESCAPE_SIZE + 1, "%cu%04x", DISGUISE, code);
    at += code ? 2 : 0;
  }
  *out = '\0';
  return text;
}

// cJSON would print it as a double and read it back, which takes a third of a large reply's time.
static cJSON *integer_to_json(int number) {
  char text[sizeof "-2147483648"] = {0}, *start = text + sizeof text - 1;
  int rest = number;
  do {
    *--start = (char)('0' + abs(rest % 10));
  } while (rest /= 10);
  if (number < 0) *--start = '-';
  return cJSON_CreateRaw(start);
}

static cJSON *to_json(const Record *record) {
  switch (record->kind) {
    case RECORD_TEXT: return cJSON_CreateStringReference(disguised_text(record));
    case RECORD_NUMBER: return integer_to_json(record->number);
    case RECORD_FLAG: return cJSON_CreateBool(record->number);
    case RECORD_NULL: return cJSON_CreateNull();
    default: break;
  }
  cJSON *json = record->kind == RECORD_LIST ? cJSON_CreateArray() : cJSON_CreateObject();
  for (const Record *child = record->first; child; child = child->next) {
    if (child->key)
      cJSON_AddItemToObjectCS(json, child->key, to_json(child));
    else
      cJSON_AddItemToArray(json, to_json(child));
  }
  return json;
}

static const char *write_reply(const Record *reply) {
  char *text = cJSON_PrintBuffered(to_json(reply), 4096, false);
  for (char *at = text; (at = strchr(at, DISGUISE));) *at = '\\';
  return text;
}

// ---- The calls ----

static void keep_until_next_call(void *memory) {}

char *typelens_request_buffer(size_t size) {
  scratch_reset();
  return scratch_take(size);
}

const char *typelens_call(const char *request_json) {
  // A request that already lies in the buffer is moved onto itself.
  size_t size = strlen(request_json) + 1;
  char *json = memmove(typelens_request_buffer(size), request_json, size);
  cJSON_InitHooks(&(cJSON_Hooks){scratch_take, keep_until_next_call});
  disguise_escapes(json);

  Request request;
  const char *problem = read_request(cJSON_Parse(json), &request);
  if (!problem) return write_reply(explain(session_start_for(request.minor, request.source), &request));
  Record *reply = record_new(RECORD_FIELDS);
  put_text(reply, "badRequest", problem);
  return write_reply(reply);
}
