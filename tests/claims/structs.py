"""Reads the structs of live objects with ctypes, and prints each field that the memory view gives otherwise.

Standard input is a JSON list of programs, each with the fields that are shown for its variables (see structs.ts).
"""

import ctypes
import json
import sys

POINTERS_TO_CLASSES = "ob_type", "tp_base"
POINTERS = "tp_dict", "tp_bases", "tp_mro"


def number_at(address, size):
    return int.from_bytes(ctypes.string_at(address, size), "little", signed=size == 8)


def agrees(address, field):
    name, shown = field["name"], field["value"]
    number = number_at(address + field["offset"], field["size"])
    if name == "tp_name":
        return shown == '"{}"'.format(ctypes.string_at(number).decode())
    if name in POINTERS or (name in POINTERS_TO_CLASSES and not number):
        return (shown == "NULL") == (number == 0)
    if name in POINTERS_TO_CLASSES:
        return shown.split("#")[0].split(".")[-1] == ctypes.cast(number, ctypes.py_object).value.__name__
    return name.startswith(("ob_item", "ob_fval")) or shown == str(number)


for program in json.load(sys.stdin):
    variables = {"__name__": "__main__"}
    exec(program["source"], variables)
    for variable, fields in program["structs"].items():
        for field in fields:
            if not agrees(id(variables[variable]), field):
                real = number_at(id(variables[variable]) + field["offset"], field["size"])
                print(f"{program['name']}: {variable}.{field['name']} is shown as {field['value']}, but is {real}")
