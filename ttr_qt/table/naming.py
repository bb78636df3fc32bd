"""The name that the game gives a table. It travels in English, and each window words it for itself."""

_ENDING = "’s table"


def named_after(host: str) -> str:
    return host + _ENDING


def namesake(table: str) -> str:
    """Whom the game named this table after. Nobody, if a person chose the name."""
    return table.removesuffix(_ENDING) if table.endswith(_ENDING) else ""


def under_host(table: str, host: str) -> str:
    return named_after(host) if host and namesake(table) else table
