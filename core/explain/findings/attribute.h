// The findings about attributes, super() and method calls.
#pragma once

#include "explain/findings/findings.h"
#include "explain/topics/attribute/attribute.h"

void examine_attribute(Explainer *ex);
void examine_missing_attribute(Explainer *ex); // near_misses.c
void examine_new_private_name(Explainer *ex);
void examine_super(Explainer *ex); // calls.c
void examine_method_call(Explainer *ex);

// Starts a finding about the attribute of ex->topic, whose cause lies in `owner`.
Record *add_attribute_finding(Explainer *ex, const char *kind, Type *owner, int cause_line);
bool is_first_of_its_site(const Explainer *ex); // no other occurrence is under way around it
bool ran_without_end(const Explainer *ex);      // the topic ended in a RecursionError, or at a limit

// shared_values.c
void remember_shared_value(Explainer *ex, const Step *access);
void examine_shared_value(Explainer *ex, const StepNode *use);
void judge_shared_values(Explainer *ex); // when the run has ended
