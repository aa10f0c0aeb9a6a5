// Findings about what happens only while a class is being made, or only after.
#pragma once

#include "explain/explainer.h"

void examine_failed_stage(Explainer *ex);    // of a class statement that raised
void examine_late_descriptor(Explainer *ex); // of an assignment to an attribute
