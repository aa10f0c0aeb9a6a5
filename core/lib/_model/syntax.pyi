# The syntax tree of a text; see builtins/model/syntax.c.


# A row for each node, parents first: its kind, name, start, end and text, its parent's row (or -1), and which part of
# that parent it is. There are no rows if the text does not parse.
def syntax_nodes(text: str) -> list[tuple[str, str, tuple[int, int], tuple[int, int], str, int, str]]: ...
