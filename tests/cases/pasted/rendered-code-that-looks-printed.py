class Dog:
    tricks = {"old": []}
    def __init__(self): print("made")
    def __add__(self, other): print("added")
    def speak(self): print("woof")
rex = Dog()
Dog()
Dog().speak()
rex + rex
Dog.tricks["old"].append("sit")
print(Dog)
print(Dog.tricks)
