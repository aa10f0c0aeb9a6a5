"""Records struct offsets and reference counts from the CPython that runs this file.

Prints one JSON object. Offsets come from compiling offsetof against this CPython's own headers;
values are read from live objects at those offsets, for each variable of layouts.py.
"""

import ctypes
import json
import os
import subprocess
import sysconfig
import tempfile
from typing import Any, Dict, List

FIELDS = {
    "PyObject": "ob_refcnt ob_overflow ob_flags ob_type",
    "PyLongObject": "ob_size ob_digit[0] ob_digit[1] long_value.lv_tag long_value.ob_digit[0] long_value.ob_digit[1]",
    "PyFloatObject": "ob_fval",
    "PyTupleObject": "ob_size ob_hash ob_item[0] ob_item[1] ob_item[2] ob_item[3]",
    "PyListObject": "ob_size ob_item allocated",
    "PyDictObject": "ma_used",
    "PyASCIIObject": "length hash",
    "PyTypeObject": "ob_size tp_name tp_basicsize tp_itemsize tp_base tp_dict tp_bases tp_mro",
}


def place_of(struct: str, field: str) -> List[int]:
    """The field's offset and size; nothing if this version has no such field."""
    member = "ob_base.ob_size" if field == "ob_size" else field
    program = (
        "#include <Python.h>\n#include <stddef.h>\n"
        f'int main(void) {{ printf("%zu %zu", offsetof({struct}, {member}), sizeof(({struct} *)0)->{member}); }}'
    )
    with tempfile.TemporaryDirectory() as folder:
        binary = os.path.join(folder, "offset")
        command = ["cc", "-x", "c", "-", "-I", sysconfig.get_path("include"), "-o", binary]
        if subprocess.run(command, input=program.encode(), stderr=subprocess.DEVNULL).returncode:
            return []
        return [int(word) for word in subprocess.check_output(binary).split()]


def struct_of(value: object) -> str:
    kinds = {int: "Long", float: "Float", tuple: "Tuple", list: "List", dict: "Dict", str: "ASCII", type: "Type"}
    return "Py{}Object".format(next((name for kind, name in kinds.items() if isinstance(value, kind)), ""))


def read(address: int, offset: int, size: int) -> str:
    return str(int.from_bytes(ctypes.string_at(address + offset, size), "little", signed=size == 8))


def main() -> None:
    places = {
        struct: {field: place for field in fields.split() for place in [place_of(struct, field)] if place}
        for struct, fields in FIELDS.items()
    }
    variables: Dict[str, Any] = {"__name__": "__main__"}
    with open(os.path.join(os.path.dirname(__file__), "layouts.py")) as file:
        exec(file.read(), variables)
    values = {}
    for name in [name for name in variables if not name.startswith("__")]:
        fields = {**places["PyObject"], **places[struct_of(variables[name])]}
        address = id(variables[name])
        numbers = [field for field in fields if field in NUMBERS or field in digits_of(variables[name], fields)]
        values[name] = {field: read(address, *fields[field]) for field in numbers}
    print(json.dumps({"places": places, "values": values}))


def digits_of(value: object, fields: Dict[str, List[int]]) -> List[str]:
    """The digit fields that an int really has."""
    count = -(-value.bit_length() // 30) if isinstance(value, int) else 0
    return [field for field in fields if "ob_digit" in field][:count]


NUMBERS = "ob_refcnt ob_size long_value.lv_tag ma_used length tp_basicsize tp_itemsize".split()

main()
