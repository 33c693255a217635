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
        self._requests: dict[str, list[tuple[tuple[str, str, bool], str | None]]] = {}
        """The searches that were made, and what they found, by the header's file name."""

    def find_header(self, header: str, includer: str, *, after_includer: bool = False) -> str | None:
        """`header` comes with its quotes or angle brackets."""
        key = (header, includer if after_includer else os.path.dirname(includer), after_includer)
        if key not in self._headers:
            request = (header, includer, after_includer)
            self._headers[key] = found = self._search(*request)
            self._requests.setdefault(_file_name(header[1:-1]), []).append((request, found))
        return self._headers[key]

    def headers_moved(self, paths: Collection[str]) -> bool:
        """Whether these files, by appearing or vanishing, change what any `#include` means."""
        requests = (request for name in set(map(_file_name, paths)) for request in self._requests.get(name, ()))
        return any(self._search(*request) != found for request, found in requests)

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


class DirectiveSite:
    """Where macros are expanded while the directives are still being run."""

    def __init__(self, environment: Environment, inclusion: Inclusion, offset: int, time: int) -> None:
        self.pragmas: list[str] = []
        self._environment = environment
        self._inclusion = inclusion
        self._offset = offset
        self._time = time
        self._counter = -1

    def time_at(self, offset: int) -> int:
        return self._time

    def builtin(self, name: str, argument: str, offset: int) -> list[str]:
        if name == "__COUNTER__":
            self._counter += 1
            return [str(self._counter)]
        if name == "_Pragma":
            self.pragmas.append(argument)
        return self._environment.builtin(name, argument, self._inclusion, self._offset)


def _file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2].lower()
