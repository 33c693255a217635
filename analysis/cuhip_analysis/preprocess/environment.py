"""What a unit's text is read against: its options, its macros and the files around it."""

import os
import re
from collections.abc import Collection

from cuhip_analysis.options import CompileOptions
from cuhip_analysis.preprocess.expansion import quoted
from cuhip_analysis.preprocess.inclusion import Inclusion
from cuhip_analysis.preprocess.lexer import IDENTIFIER
from cuhip_analysis.preprocess.pragmas import CHECK_DISABLED_ATTRIBUTE, CHECK_DISABLING, pragma_words
from cuhip_analysis.preprocess.predefined import feature_test, predefined_macros
from cuhip_analysis.sources import Sources

HEADER_NAME = re.compile(r'"[^"\n]*"|<[^>\n]*>')
POSITIONAL = frozenset({"__LINE__", "__COUNTER__"})


class Environment:
    def __init__(self, path: str, options: CompileOptions, sources: Sources) -> None:
        self.path = path
        self.options = options
        self.sources = sources
        self.macros = predefined_macros(options)
        self._headers: dict[tuple[str, str, bool], str | None] = {}
        self._header_names: set[str] = set()

    def find_header(self, header: str, includer: str, *, after_includer: bool = False) -> str | None:
        """`header` comes with its quotes or angle brackets."""
        key = (header, includer, after_includer)
        if key not in self._headers:
            self._headers[key] = self._search(*key)
            self._header_names.add(_file_name(header[1:-1]))
        return self._headers[key]

    def headers_moved(self, paths: Collection[str]) -> bool:
        """Whether these files, by appearing or vanishing, change what any `#include` means."""
        names = self._header_names.intersection(map(_file_name, paths))
        return bool(names) and any(
            self._search(*key) != found for key, found in self._headers.items() if _file_name(key[0][1:-1]) in names
        )

    def _search(self, header: str, includer: str, after_includer: bool) -> str | None:
        return self.sources.find_include(
            header[1:-1], includer, self.options, angled=header[0] == "<", after_includer=after_includer
        )

    def builtin(self, name: str, argument: str, inclusion: Inclusion, offset: int) -> list[str]:
        """The replacement of a macro that the compiler computes, other than `__COUNTER__`."""
        path = inclusion.file.path
        match name:
            case "__LINE__":
                return [str(inclusion.file.position(offset).line + 1)]
            case "__FILE__" | "__FILE_NAME__" | "__BASE_FILE__":
                return [quoted({"__FILE__": path, "__BASE_FILE__": self.path}.get(name, os.path.basename(path)))]
            case "__INCLUDE_LEVEL__":
                return [str(inclusion.depth)]
            case "_Pragma":
                return [] if CHECK_DISABLING.isdisjoint(pragma_words(argument)) else [CHECK_DISABLED_ATTRIBUTE]
            case "__has_include" | "__has_include_next":
                is_next = name == "__has_include_next"
                found = HEADER_NAME.fullmatch(argument) and self.find_header(argument, path, after_includer=is_next)
                return ["1" if found else "0"]
        return [feature_test(name, argument, self.options)]

    def counter_uses_before(self, inclusion: Inclusion, offset: int) -> int:
        """Estimated from the macros that the file names, because most text is never expanded."""
        counting = {name for name in self.macros.histories if "__COUNTER__" in self.macros.reach(name)}
        words = IDENTIFIER.findall(inclusion.view(inclusion.run_at(offset).sides, 0, offset))
        return sum(map(counting.__contains__, words))


def _file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2].lower()
