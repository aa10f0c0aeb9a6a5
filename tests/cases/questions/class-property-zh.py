# 为什么 type(类) 不是它的父类？
class 动物(object):
    """一种动物"""
    def __init__(self, 名字): self.名字 = 名字
class 狗(动物): pass
d = 狗("旺财")
print(type(d) == 动物, isinstance(d, 动物), type(狗), 狗.__bases__, d.__dict__, 动物.__doc__)
print("{:>8}|{:^10}|{:<6}|".format("狗", str(isinstance(d, 狗)), 3.14159), "%-6s%5.1f" % ("猫", 2.55))
print([k for k in dir(d) if not k.startswith("__")], 动物.__dict__.keys())
print(id(type(d)) == id(狗), hex(255), "＝" * 5, "ＡＢ".lower())
