print("\N{SPACE}\N{BOX DRAWINGS LIGHT HORIZONTAL}\N{palm tree}\N{DEGREE SIGN}C", r"\N{SPACE}", b"\\N")
print(f"{1}\N{GREEK SMALL LETTER PI}{2}", ord("\N{HYPHEN-MINUS}"), len("\N{SNAKE}"))
