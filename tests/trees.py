"""Small projects on disk, for the tests of build discovery, the server and the command line."""

import json

HOST_HEADER = "#pragma once\ninline int scale(int x) { return x; }\n"
DEVICE_HEADER = "#pragma once\n__device__ inline int scale(int x) { return x; }\n"
CALLER = '#include "scale.h"\n__global__ void paint(int* p) { *p = scale(1); }\n'
FAULTY = "int scale(int x) { return x; }\n__global__ void paint(int* p) { *p = scale(1); }\n"
CLEAN = "__device__ " + FAULTY
FAULTY_IF_DEFINED = "#ifdef BROKEN\n" + FAULTY + "#endif\n"
FAULTY_HEADER = "#pragma once\n" + FAULTY.replace("int scale", "inline int scale")


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def database(root, commands):
    """The text of a compile_commands.json with one command for each file."""
    entries = [
        {"directory": str(root), "file": file, "command" if isinstance(command, str) else "arguments": command}
        for file, command in commands.items()
    ]
    return json.dumps(entries, indent=2)
