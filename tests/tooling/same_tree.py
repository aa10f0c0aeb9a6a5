"""Reads models as JSON, and prints the path of each whose shrunk form is a different program."""

import ast
import json
import sys


class WhatRuns(ast.NodeTransformer):
    def visit_arg(self, node):
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node):
        return node.value and ast.Assign([node.target], node.value)

    def visit_Assign(self, node):
        return None if getattr(node.targets[0], "id", "") == "TYPE_CHECKING" else node

    def visit_Expr(self, node):
        return None if isinstance(node.value, ast.Constant) and isinstance(node.value.value, str) else node

    def visit_If(self, node):
        self.generic_visit(node)
        return node.orelse if getattr(node.test, "id", "") == "TYPE_CHECKING" else node

    def visit_ImportFrom(self, node):
        return None if node.module == "__future__" else node

    def visit_Pass(self, node):
        return None


for model in json.load(sys.stdin):
    original, shrunk = (ast.dump(WhatRuns().visit(ast.parse(model[form]))) for form in ("original", "shrunk"))
    if original != shrunk:
        print(model["path"])
