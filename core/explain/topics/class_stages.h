// The stages of a class statement in which it runs the body or calls a hook.
#pragma once

#include "explain/report/steps.h"

void note_stage(Explainer *ex, StepNode *node); // finds the `owner` of the hook
void show_stage(StepWriter *writer, const StepNode *node);
void show_decorators(StepWriter *writer, const StepNode *statement);
