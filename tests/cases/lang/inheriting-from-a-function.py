def factory(): pass
class Child(factory): pass
