d = {"k": 1}
print(f"{d["k"]} {"\n".join("ab")!r}")
