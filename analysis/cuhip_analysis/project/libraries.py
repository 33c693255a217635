"""Recognises real copies of the toolkits and standard libraries that the stubs stand in for."""

import os

_INCLUDE_FOLDER_MARKERS = (
    ("cuda_runtime_api.h", "driver_types.h", "vector_types.h"),
    ("hip/hip_runtime_api.h", "hip/hip_vector_types.h"),
    ("type_traits", "iostream", "cstdlib"),
    ("stdio.h", "stdlib.h", "setjmp.h"),
    ("stddef.h", "stdarg.h", "iso646.h"),
)
_LIBRARY_FOLDER_MARKERS = {
    "thrust": "device_vector.h",
    "cub": "cub.cuh",
    "cuda": "std/type_traits",
    "nv": "target",
    "hipcub": "hipcub.hpp",
    "rocprim": "rocprim.hpp",
}
_SYSTEM_FOLDERS = ("arpa/", "asm/", "bits/", "linux/", "mach/", "net/", "netinet/", "sys/")
_SYSTEM_HEADER_STEMS = """
    aio alloca assert complex conio cpuid ctype direct dirent dlfcn elf emmintrin endian err errno execinfo fcntl
    features fenv float fnmatch getopt glob grp iconv immintrin intrin inttypes io libgen limits locale malloc math
    memory mpi netdb omp poll process pthread pwd regex sched search semaphore setjmp signal spawn stdalign stdarg
    stdatomic stdbool stddef stdint stdio stdlib string strings syslog termios tgmath threads time uchar unistd
    utime wchar wctype windows winsock2 x86intrin xmmintrin
"""
_SYSTEM_HEADERS = frozenset(f"{stem}.h" for stem in _SYSTEM_HEADER_STEMS.split())


def is_system_header_name(name: str) -> bool:
    """Whether the name means the platform's header, whatever a project may hold of the same name."""
    return name in _SYSTEM_HEADERS or name.startswith(_SYSTEM_FOLDERS) or ("." not in name and "/" not in name)


class Libraries:
    def __init__(self) -> None:
        self._include_roots: dict[str, str | None] = {}

    def header_name(self, path: str) -> str | None:
        """The name by which a library's header is included, or None if the file is not a library's."""
        root = self._include_root(os.path.dirname(path))
        return None if root is None else os.path.relpath(path, root)

    def _include_root(self, folder: str) -> str | None:
        if folder not in self._include_roots:
            self._include_roots[folder] = self._find_include_root(folder)
        return self._include_roots[folder]

    def _find_include_root(self, folder: str) -> str | None:
        parent, name = os.path.split(folder)
        if name in _LIBRARY_FOLDER_MARKERS and _holds(folder, _LIBRARY_FOLDER_MARKERS[name]):
            return parent
        if any(_holds(folder, *markers) for markers in _INCLUDE_FOLDER_MARKERS):
            return folder
        return None if parent == folder else self._include_root(parent)


def _holds(folder: str, *names: str) -> bool:
    return all(os.path.isfile(os.path.join(folder, name)) for name in names)
