name, width, value = "né", 8, 3.14159
print(f"{name}|{name!r}|{name!a}|{name:>{width}}|{value:.2f}|{{}}|{value!s:^{width}.{2}}|")
print(f"{'a' 'b'}" "c" f'{1 + 1}', rf"\n{width}\{width}", f"""{
width} {[1, 2][0]} {(lambda: 1)()} {width != 1} { {'k': 1}['k'] }""")
print("\x41\101\u4e2d\U0001F600\q", b"\x00\xff" b'a', r"\"", 'line \
joined', 0x_ff, 0o17, 0b11, 1_000, 1e3, .5, 5., 00, 2j)
class Formatted:
    def __format__(self, spec):
        return "<" + spec + ">"
print(f"{Formatted()}{Formatted():%Y-%m}{Formatted():{width}d}")
