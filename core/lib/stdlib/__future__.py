"""The __future__ module. The compiler acts on such an import; this only supplies the names."""


class _Feature:
    """What a feature says of its releases and its flag is not modelled."""

    def __init__(self) -> None:
        pass

    def __getattr__(self, name: str) -> object:
        from _model import refuse

        return refuse(f"__future__._Feature.{name}")


nested_scopes = _Feature()
generators = _Feature()
division = _Feature()
absolute_import = _Feature()
with_statement = _Feature()
print_function = _Feature()
unicode_literals = _Feature()
generator_stop = _Feature()
annotations = _Feature()
