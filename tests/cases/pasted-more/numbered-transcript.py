print(type)
