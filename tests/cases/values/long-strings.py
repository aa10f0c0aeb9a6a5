text = "汉字abc" * 12000
print(sum(text[i] == text[-i - 1] for i in range(len(text))))
print(text.find("c", 50001), text.rfind("汉"), text[59990:], text[33:70], text[::9000], text.index("b", 31, 40))

# A sum may share its bytes with the string before it, which must stay as it was.
grown, kept = "", []
for i in range(30000):
    grown += "abcd文"
    if i % 7000 == 0:
        kept += [grown, grown + "!"]
print(len(grown), grown[70000], [(len(each), each[-3:]) for each in kept])

source = "x = 1" + " " * 2000
source += " "
source += " "
for each in source, source + "+ 1", source + "+ 5":
    exec(each)
    print(x)

numeral = "11111" + " " * 2000
numeral += " "
numeral += " "
longer = numeral + "7"
print(int(numeral), float(numeral), numeral.format() == numeral % () == numeral, type(numeral, (), {}).__name__ == numeral)
