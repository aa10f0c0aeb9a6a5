class Animal: pass
class Dog(Animal): pass
print(isinstance(Dog(), Animal))
