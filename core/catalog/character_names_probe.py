"""Prints, as JSON, the Unicode names of the characters that programs commonly write with a named escape."""

import json
import unicodedata

BLOCKS = (
    range(0x20, 0x180),  # Latin
    range(0x300, 0x460),  # combining marks, Greek and Cyrillic
    range(0x2000, 0x27C0),  # punctuation, currencies, arrows, mathematics, boxes, shapes and symbols
    range(0x2B00, 0x2B60),  # more arrows and shapes
    range(0x3000, 0x3020),  # Chinese punctuation
    range(0xFE00, 0xFE10),  # variation selectors
    range(0x1F300, 0x1F700),  # emoji
    range(0x1F900, 0x1FA00),
)

codes = {unicodedata.name(chr(code), ""): code for block in BLOCKS for code in block}
del codes[""]
print(json.dumps(codes, indent=0))
