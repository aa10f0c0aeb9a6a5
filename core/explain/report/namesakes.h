// Labels that tell apart the classes of one name in one explanation.
#pragma once

#include "explain/explainer.h"

// Such as "Book.Missing", "models.User" or "User#2". NULL if the topic involves no other class of this name.
const char *distinct_label(Explainer *ex, const Type *type);
