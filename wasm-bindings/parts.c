// Takes the parts of the library from the host. A native build has the whole library linked in.
#include "bindings.h"
#include "catalog/records.h"
#include "object/arena.h"

#ifdef __wasm__
char *typelens_parts_buffer(size_t size) {
  char *bytes = permanent_memory(size);
  set_parts(bytes, size);
  return bytes;
}
#endif
