// The engine's whole interface: a JSON request in, a JSON reply out. docs/api.md describes both.
#pragma once

#include <stddef.h>

// The reply stays valid until the next call of either function.
const char *typelens_call(const char *request_json);

// Memory for the next request, for a caller outside the wasm instance.
char *typelens_request_buffer(size_t size);

// Only in wasm: memory for the host to fill with parts of the library, end to end. Call it before the first request.
char *typelens_parts_buffer(size_t size);
