import warnings
def old():
    warnings.warn("old is going", DeprecationWarning, stacklevel=2)
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    old()
    old()
    warnings.warn(FutureWarning("instance"))
print([(str(w.message), w.category.__name__, w.lineno) for w in caught])
with warnings.catch_warnings(record=True) as caught:
    for _ in range(3):
        warnings.warn("once per place")
    old()
    warnings.filterwarnings("ignore", message=".*skip")
    warnings.warn("please SKIP this")
print(len(caught))
warnings.simplefilter("error")
old()
