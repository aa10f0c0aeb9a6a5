if True:
"never closed
