x = 1
print(x)
match x:
    case y:
        pass
    case 1:
        pass
