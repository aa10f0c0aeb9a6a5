// The findings about an except clause.
#pragma once

#include "explain/explainer.h"

void examine_except(Explainer *ex);
