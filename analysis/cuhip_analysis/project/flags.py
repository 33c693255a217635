"""What the flags of nvcc, clang and hipcc mean for the analysis. Flags that mean nothing to it are ignored."""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from cuhip_analysis.options import CompileOptions, Compiler, Language
from cuhip_analysis.preprocess.pragmas import diagnostic_numbers, pragma_words
from cuhip_analysis.source import Side

ARCHITECTURE = re.compile(r"(?:sm|compute|lto)_(\d{2,3})([af]?)|gfx[0-9a-f]{3,4}")


class Driver(Enum):
    NVCC = auto()
    CLANG = auto()
    HIPCC = auto()
    HOST = auto()
    """A compiler that knows neither CUDA nor HIP."""


class Flags(NamedTuple):
    """What has been learnt from flags so far."""

    options: CompileOptions = CompileOptions()
    """Its `compiler` is the one that the driver or the spelling of the flags gives away."""
    driver: Driver | None = None
    source_kind: str | None = None
    """The value of `-x`."""

    @property
    def language(self) -> Language | None:
        """The language that the flags imply, whatever the file's name."""
        if self.source_kind in _SOURCE_KINDS:
            return _SOURCE_KINDS[self.source_kind]
        if self.options.compiler is Compiler.NVCC:
            return None
        is_for_amd = (self.options.architecture or "").startswith("gfx") or _AMD_PLATFORM in self.options.macros
        return Language.HIP if self.driver is Driver.HIPCC or is_for_amd else None

    @property
    def compiles_any_suffix(self) -> bool:
        """Whether even a `.cpp` file is compiled as CUDA or HIP."""
        return self.source_kind in _SOURCE_KINDS or (self.driver is Driver.HIPCC and self.source_kind is None)


_SOURCE_KINDS = {"cu": Language.CUDA, "cuda": Language.CUDA, "hip": Language.HIP}
_AMD_PLATFORM = ("__HIP_PLATFORM_AMD__", "1")
_DRIVER_NAME = re.compile(
    r"(?:^|[\\/])(?:[\w.]+-)*(?:(?P<NVCC>nvcc(?:_wrapper)?)|(?P<HIPCC>hipcc)|(?P<CLANG>(?:amd)?clang(?:\+\+|-cl)?)"
    r"|(?P<HOST>gcc|g\+\+|cc|c\+\+|cl))(?:-[\d.]+)?(?:\.exe|\.bat|\.bin|\.pl)?$",
    re.IGNORECASE,
)
_STANDARD = re.compile(r"(?:c|gnu)\+\+(\d[\da-z])")
_DRAFT_STANDARDS = {"98": 3, "0x": 11, "1y": 14, "1z": 17, "2a": 20, "2b": 23, "2c": 26}
_LIST_ITEM = re.compile(r'(?:\\,|"[^"]*"|[^,])+')
_WARNING_KINDS = re.compile(r"[a-z][a-z,-]*")
_NVCC_ONLY = re.compile(r"--?(?:expt-|extended-lambda|gencode|generate-code|rdc|relocatable-d|Xcompiler|Xptxas|arch=)")
_CLANG_ONLY = re.compile(r"--(?:cuda|offload|rocm|hip)-|-f(?:gpu|cuda|offload)-|-Xclang")


def _spellings(table: dict[str, Any]) -> dict[str, Any]:
    return {spelling: meaning for spellings, meaning in table.items() for spelling in spellings.split()}


_SWITCHES: dict[str, tuple[str, bool]] = _spellings(
    {
        "-fgpu-rdc -fcuda-rdc -dc --device-c": ("relocatable_device_code", True),
        "-fno-gpu-rdc -fno-cuda-rdc -dw --device-w": ("relocatable_device_code", False),
        "-fgpu-defer-diag": ("defer_diagnostics", True),
        "-fno-gpu-defer-diag": ("defer_diagnostics", False),
        "-fgpu-exclude-wrong-side-overloads": ("exclude_wrong_side_overloads", True),
        "-fno-gpu-exclude-wrong-side-overloads": ("exclude_wrong_side_overloads", False),
        "-foffload-implicit-host-device-templates": ("implicit_host_device_templates", True),
        "-fno-offload-implicit-host-device-templates": ("implicit_host_device_templates", False),
        "-fno-cuda-host-device-constexpr": ("host_device_constexpr", False),
        "-fgpu-allow-device-init": ("allow_device_init", True),
        "-fno-gpu-allow-device-init": ("allow_device_init", False),
        "--expt-relaxed-constexpr -expt-relaxed-constexpr": ("relaxed_constexpr", True),
        "--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda": ("extended_lambda", True),
        "-w --disable-warnings": ("no_warnings", True),
    }
)
_VALUE_FLAGS: dict[str, str] = _spellings(
    {
        "-D --define-macro": "define",
        "-U --undefine-macro": "undefine",
        "-I --include-path --include-directory": "include_directories",
        "-iquote": "quote_directories",
        "-isystem --system-include -idirafter --include-directory-after -cxx-isystem": "system_directories",
        "-imsvc": "system_directories",
        "-include --include --pre-include -imacros": "forced_includes",
        "-x --x --language": "source_kind",
        "-std --std": "standard",
        "-arch --gpu-architecture --cuda-gpu-arch --offload-arch --amdgpu-target -gencode --generate-code": "target",
        "-rdc --relocatable-device-code": "relocatable_device_code",
        "-Werror --Werror": "warnings_as_errors",
        "-diag-suppress --diag-suppress --diag_suppress": "suppressed_numbers",
        "-diag-error --diag-error --diag_error": "promoted_numbers",
        "-diag-warn --diag-warn --diag_warning": "restored_numbers",
        "-default-stream --default-stream -fgpu-default-stream": "default_stream",
        "-Xcompiler --compiler-options": "host_flags",
        "-Xarch_host": "host_side",
        "-Xarch_device": "device_side",
        "-Xcudafe": "front_end_flags",
        "-o -MF -MT -MQ -ccbin --compiler-bindir -include-pch -isysroot -mllvm -Xlinker --linker-options": "unused",
        "-Xptxas --ptxas-options -Xnvlink -Xfatbin -Xcicc -Xcuda-ptxas -Xarchive --archive-options": "unused",
        "-odir --output-directory -run-args --run-args": "unused",
    }
)
_IMPLIED_FLAGS: dict[str, str] = _spellings(
    {
        "-G --device-debug": "-D__CUDACC_DEBUG__",
        "-ewp --extensible-whole-program": "-D__CUDACC_EWP__",
        "-fno-exceptions": "-U__EXCEPTIONS -U__cpp_exceptions",
        "-fno-rtti": "-U__GXX_RTTI -U__cpp_rtti",
    }
)
"""Flags whose only effect on the analysis is on the compiler's own macros."""
_JOINED_FLAGS = ("-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-imsvc", "-include", "-x")
_PATH_FIELDS = ("include_directories", "quote_directories", "system_directories", "forced_includes")
_PREPROCESSOR_MEANINGS = ("define", "undefine", *_PATH_FIELDS)
_MSVC_FLAGS = {"D": "-D", "U": "-U", "I": "-I", "FI": "-include", "external:I": "-isystem", "std:": "-std="}
_MSVC_FLAG = re.compile(f"^[-/]({'|'.join(_MSVC_FLAGS)})")
_MSVC_DRIVER = re.compile(r"cl(?:\.exe)?$", re.IGNORECASE)


def read_command(arguments: Sequence[str], directory: str) -> Flags:
    """Reads a whole command. Wrappers such as ccache may stand before the compiler."""
    for index, argument in enumerate(arguments):
        if not argument.startswith("-") and (match := _DRIVER_NAME.search(argument[-100:])):
            driver = Driver[str(match.lastgroup)]
            compiler = {Driver.NVCC: Compiler.NVCC, Driver.HOST: None}.get(driver, Compiler.CLANG)
            flags = arguments[index + 1 :]
            if _MSVC_DRIVER.search(argument):
                flags = [_from_msvc(flag) for flag in flags]
            return read_flags(flags, directory, Flags(CompileOptions(compiler=compiler), driver))
    return read_flags(arguments[1:], directory, Flags())


def read_flags(arguments: Sequence[str], directory: str, earlier: Flags) -> Flags:
    """Adds flags to earlier ones. Relative paths start at `directory`."""
    compiler = earlier.options.compiler or _compiler_given_away_by(arguments)
    reader = _Reader(earlier.options._replace(compiler=compiler), directory)
    for meaning, value in _recognise([argument for argument in arguments if argument != "-Xclang"]):
        reader.apply(meaning, value)
    if compiler is None and reader.source_kind in _SOURCE_KINDS:
        reader.fields["compiler"] = Compiler.NVCC if reader.source_kind == "cu" else Compiler.CLANG
    return Flags(reader.finish(), earlier.driver, reader.source_kind or earlier.source_kind)


def _from_msvc(flag: str) -> str:
    return _MSVC_FLAG.sub(lambda match: _MSVC_FLAGS[match[1]], flag)


def _compiler_given_away_by(arguments: Sequence[str]) -> Compiler | None:
    if any(map(_CLANG_ONLY.match, arguments)):
        return Compiler.CLANG
    if any(map(_NVCC_ONLY.match, arguments)):
        return Compiler.NVCC
    return None


def _recognise(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each known flag as (meaning, value), whether the value is joined, follows `=` or stands apart."""
    pending = list(reversed(arguments))
    while pending:
        argument = pending.pop()
        name, equals, value = argument.partition("=")
        if argument in _SWITCHES:
            yield "switch", argument
        elif argument in _IMPLIED_FLAGS:
            pending += reversed(_IMPLIED_FLAGS[argument].split())
        elif name == "-fopenmp":
            yield "openmp", ""
        elif argument.startswith("-Xarch_gfx") and pending:
            yield "device_side", pending.pop()
        elif argument.startswith("-Wp,"):
            yield "host_flags", argument.removeprefix("-Wp,")
        elif name in _VALUE_FLAGS and equals:
            yield _VALUE_FLAGS[name], value
        elif name in _VALUE_FLAGS:
            # To clang and gcc, `-Werror` takes no value.
            if pending and (name != "-Werror" or _WARNING_KINDS.fullmatch(pending[-1])):
                yield _VALUE_FLAGS[name], pending.pop()
        elif prefix := next((flag for flag in _JOINED_FLAGS if argument.startswith(flag)), None):
            yield _VALUE_FLAGS[prefix], argument.removeprefix(prefix)


class _Reader:
    def __init__(self, options: CompileOptions, directory: str) -> None:
        self.fields = options._asdict()
        self.source_kind: str | None = None
        self._directory = directory
        self._is_nvcc = options.compiler is Compiler.NVCC
        self._architectures: list[str] = []
        self._forced_names: list[str] = []

    def apply(self, meaning: str, value: str) -> None:
        match meaning:
            case "switch":
                field, state = _SWITCHES[value]
                self.fields[field] = state
            case "source_kind" if value != "none":
                self.source_kind = value
            case "standard" if (standard := _STANDARD.fullmatch(value)) is not None:
                self._set_standard(standard[1])
            case "target":
                self._architectures += map(architecture_name, ARCHITECTURE.finditer(value.split(",code")[0]))
            case "relocatable_device_code":
                self.fields[meaning] = value == "true"
            case "warnings_as_errors" if self.fields["compiler"] is not Compiler.CLANG:
                self.fields[meaning] |= frozenset(value.split(","))
            case "suppressed_numbers" | "promoted_numbers":
                self.fields[meaning] |= _numbers(value)
            case "restored_numbers":
                self.fields["promoted_numbers"] -= _numbers(value)
            case "default_stream" if value == "per-thread":
                self._apply_to_preprocessor("define", "CUDA_API_PER_THREAD_DEFAULT_STREAM")
            case "openmp" if self._is_nvcc:
                self._apply_to_preprocessor("define", "_OPENMP=201511")
            case "openmp":
                self._apply_to_side(Side.HOST, "-D_OPENMP=202011")
            case "host_side" | "device_side":
                self._apply_to_side(Side(meaning.removesuffix("_side")), value)
            case "host_flags":
                self._apply_host_flags(value)
            case "front_end_flags":
                for inner in _recognise(re.split(r"\s+|,(?=-)", value)):
                    if inner[0].endswith("_numbers"):
                        self.apply(*inner)
            case _ if meaning in _PREPROCESSOR_MEANINGS:
                for item in _split_list(value) if self._is_nvcc else [value]:
                    self._apply_to_preprocessor(meaning, item)

    def finish(self) -> CompileOptions:
        if self._architectures:
            # The code must suit them all, and the newest usually enables the most of it.
            self.fields["architecture"] = max(self._architectures, key=lambda name: (len(name.rstrip("af")), name))
        self.fields["forced_includes"] += tuple(map(self._find_forced_include, self._forced_names))
        return CompileOptions(**self.fields)

    def _set_standard(self, year: str) -> None:
        if year in _DRAFT_STANDARDS or year.isdecimal():
            self.fields["standard"] = _DRAFT_STANDARDS.get(year) or int(year)

    def _apply_host_flags(self, value: str) -> None:
        """nvcc has the host compiler preprocess both sides, so its macros and directories count for both."""
        flags = [_from_msvc(flag.strip('"')) for item in _split_list(value) for flag in item.split()]
        for meaning, inner in _recognise(flags):
            if meaning in _PREPROCESSOR_MEANINGS:
                self._apply_to_preprocessor(meaning, inner)
            elif meaning == "openmp":
                self.apply(meaning, inner)

    def _apply_to_side(self, side: Side, flag: str) -> None:
        """Only macros are kept apart by side. A directory that one side searches serves both."""
        for meaning, value in _recognise([flag]):
            if meaning in ("define", "undefine"):
                self.fields["side_macros"] += ((side, *_macro(meaning, value)),)
            elif meaning.endswith("_directories"):
                self._apply_to_preprocessor(meaning, value)

    def _apply_to_preprocessor(self, meaning: str, value: str) -> None:
        if not value or "\0" in value:
            return
        if meaning in ("define", "undefine"):
            self.fields["macros"] += (_macro(meaning, value),)
        elif meaning == "forced_includes":
            self._forced_names.append(value)
        else:
            path = os.path.join(self._directory, value.strip('"'))
            # From a build folder that is a link, `..` leads to the parent of its target.
            self.fields[meaning] += (os.path.realpath(path) if os.pardir in value else os.path.normpath(path),)

    def _find_forced_include(self, name: str) -> str:
        """The working directory comes first, then the search path. A name found in neither may be a stub's."""
        fields = self.fields
        folders = self._directory, *fields["quote_directories"], *fields["include_directories"]
        paths = (os.path.join(folder, name) for folder in (*folders, *fields["system_directories"]))
        return next((os.path.realpath(path) for path in paths if os.path.isfile(path)), name)


def architecture_name(match: re.Match[str]) -> str:
    return f"sm_{match[1]}{match[2]}" if match[1] else match[0]


def _macro(meaning: str, value: str) -> tuple[str, str | None]:
    if meaning == "undefine":
        return value, None
    name, equals, replacement = value.partition("=")
    return name, replacement if equals else "1"


def _numbers(value: str) -> frozenset[int]:
    return diagnostic_numbers(pragma_words(value))


def _split_list(value: str) -> list[str]:
    """nvcc splits a flag's value at commas that are neither quoted nor escaped."""
    return [item.replace("\\,", ",") for item in _LIST_ITEM.findall(value)]
