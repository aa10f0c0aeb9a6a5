class 动物:
    def 叫(self, 次数=1):
        return "汪" * 次数
café = Größe = 动物()
print(café.叫(次数=2), type(Größe).__name__)
print(未定义)
