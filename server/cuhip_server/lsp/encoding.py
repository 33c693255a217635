"""The one place where a client's columns are converted to and from code points."""

from typing import NamedTuple


class Encoding(NamedTuple):
    codec: str
    unit_bytes: int

    @classmethod
    def named(cls, name: str) -> "Encoding":
        return {"utf-8": cls("utf-8", 1), "utf-32": cls("utf-32-le", 4)}.get(name, cls("utf-16-le", 2))

    def to_units(self, line: str, column: int) -> int:
        if line.isascii():
            return min(column, len(line))
        return len(line[:column].encode(self.codec)) // self.unit_bytes

    def to_column(self, line: str, units: int) -> int:
        """An offset past the end means the end, and one inside a character means that character's start."""
        if line.isascii():
            return min(units, len(line))
        return len(line.encode(self.codec)[: units * self.unit_bytes].decode(self.codec, errors="ignore"))
