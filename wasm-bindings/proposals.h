// The call that asks the models in core/lib/fixes/ for edits that may mend a finding.
#pragma once

#include "explain/report/record.h"
#include <cJSON.h>

// `finding` is one from the reply of a run.
Record *propose_edits(int minor, const char *source, const cJSON *finding);
