print("P(x=1)")
