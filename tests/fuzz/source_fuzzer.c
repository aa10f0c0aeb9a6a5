// Any text as a program.
#include "ask.h"
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *source = strndup((const char *)data, size);
  ask_about(source);
  free(source);
  return 0;
}
