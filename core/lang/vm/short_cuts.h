// Short cuts for the operators that loops use most, on plain numbers, lists and tuples. No program can change the
// methods of those types, so nothing has to be looked up. Each stands for one call of the left operand's method that
// succeeds, and gives NULL wherever the full rule must decide.
#pragma once

#include "object/core.h"

Object *quick_arithmetic(Vm *vm, BinaryOp op, Object *left, Object *right);
Object *quick_comparison(Vm *vm, CompareOp op, Object *left, Object *right);
Object *quick_item(Vm *vm, Object *container, Object *key);
