// The body of a model's record is its source.
#include "catalog/models.h"

#include "catalog/records.h"

bool model_exists(const char *module) { return find_record(MODEL_RECORD, module) != NULL; }

bool model_is_package(const char *module) {
  const RecordHead *model = find_record(MODEL_RECORD, module);
  return model && model->is_package;
}

const char *model_source(const char *module) {
  const RecordHead *model = find_record(MODEL_RECORD, module);
  return model ? open_record(model).at : NULL;
}
