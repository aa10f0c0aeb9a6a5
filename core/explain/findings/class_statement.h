// The findings about a class statement.
#pragma once

#include "explain/explainer.h"

void examine_class_statement(Explainer *ex);
