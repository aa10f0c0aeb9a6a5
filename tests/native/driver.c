// The engine as a native program: each line of input is a JSON request, and each line of output its reply.
#include <stdio.h>
#include <stdlib.h>

const char *typelens_call(const char *request_json);

int main(void) {
  char *request = NULL;
  size_t capacity = 0;
  while (getline(&request, &capacity, stdin) > 0) {
    if (puts(typelens_call(request)) == EOF || fflush(stdout) == EOF) break;
  }
  free(request);
  return 0;
}
