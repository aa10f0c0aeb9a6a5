// Any text as a JSON request.
#include "ask.h"
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *request = strndup((const char *)data, size);
  ask(request);
  free(request);
  return 0;
}
