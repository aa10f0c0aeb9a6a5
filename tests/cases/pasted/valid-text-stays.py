print("（a，b）　“c”", 3)
