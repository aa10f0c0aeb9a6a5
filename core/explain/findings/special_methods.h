// Findings about an operator, or a builtin that uses a special method.
#pragma once

#include "explain/explainer.h"

void examine_special_methods(Explainer *ex);
