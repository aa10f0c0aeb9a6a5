for i in "a":
    try:
        pass
    finally:
        continue
print("done")
