// Findings about calling a class.
#pragma once

#include "explain/explainer.h"

void examine_class_call(Explainer *ex);
