import re

email = re.compile(r"(?P<user>[\w.+-]+)@(?P<host>[a-z\d-]+(?:\.[a-z]{2,})+)", re.IGNORECASE | re.M)
found = email.search("Write to Ann.Lee@Example.org, or 猫@x.cn")
print(email, email.flags, email.groups, found, type(email), type(found), isinstance(found, type(re.match("", ""))))
print(found.group("user", 2), found[0], found.groupdict(), found.span("host"), found.lastgroup, found.expand(r"\2/\g<user>"))
print([match.start() for match in email.finditer(found.string)], type(email.finditer("")), email.match("a@b.cn", 1))
print(re.sub(r"(?<!^)([A-Z])", lambda match: "_" + match[1].lower(), "CamelCaseName"), re.split(r"\s*(,)\s*", "a , b,c", maxsplit=1))
print(re.findall(r"(\w)\1", "aabcc"), re.escape("a.b c_d/e"), re.sub("a", r"\\\n\.", "bab"), re.compile(email) is email)
print(re.fullmatch(r"""(?x) \d{3} - \d{4}  # a phone number""", "555-1234"), re.compile("a", re.A), re.findall("x{a}|]", "x{a}]"))
print(re.error.__mro__, isinstance(re.I, int), re.match("a", "a").re == re.compile("a"))
try:
    found.group(7)
except IndexError as error:
    print(error)
re.match("a", 1)
