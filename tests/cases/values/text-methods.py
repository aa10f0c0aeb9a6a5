# The everyday methods of str.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

line = "  name = Ada, 语言 = Python \n"
attempt(
    lambda: (line.strip(), line.split(), line.split(",", 1), line.rsplit(None, 1), line.partition("="), line.find("P")),
    lambda: (line[2:6], line[::-3], line[-4], len(line), line.count("a"), line.replace(" ", "", 3), "语" in line),
    lambda: ("a\r\nb\n\nc".splitlines(), "a\tb".expandtabs(4), "ab".center(5, "*"), "-7".zfill(4), "-".join("abc")),
    lambda: ("Straße été".upper(), "they're ÉTÉ".title(), "aB".swapcase(), "abc".translate(str.maketrans("a", "x", "c"))),
    lambda: ("__x__".startswith(("a", "__")), "abc".endswith("b", 0, 2), "abc".rfind(""), "abc".find("", 4)),
    lambda: [(c.isalpha(), c.isdigit(), c.isnumeric(), c.isidentifier()) for c in "a中三两²½１，_"],
    lambda: ("it's", "\"'", "\0\x7f\xa0é\u3000中。😀🥲🫠", ascii("é中😀"), chr(20013), ord("é"), type(iter("a"))),
    lambda: "a" + 1,
    lambda: "a" * 1.5,
    lambda: "a"["0"],
    lambda: "a"[1],
    lambda: 1 in "a",
    lambda: ",".join([1]),
    lambda: "a".index("b"),
    lambda: "a".split(""),
    lambda: "a".find(1),
    lambda: "a".startswith(["a"]),
    lambda: ord("ab"),
    lambda: chr("a"),
    lambda: "ab".removeprefix("a"),
)
