"""Trouble in reading a unit. The front end and the project layer report these themselves."""

from cuhip_analysis.findings import Severity
from cuhip_analysis.rules.rule import Rule, declare

declare(
    Rule(
        "missing-include",
        Severity.INFO,
        "A header cannot be found.",
        """What it declares is unknown, so calls into it are not checked, nor is code under a conditional on its
        macros. Name its folder with `-I` in the build or in `cuhip.toml`.""",
        '#include "no_such_header.cuh"',
    )
)
declare(
    Rule(
        "unreadable-file",
        Severity.INFO,
        "A file cannot be used as source text.",
        "The message names the cause, such as binary or UTF-16 content, or a size past the limit.",
    )
)
declare(
    Rule(
        "error-directive",
        Severity.INFO,
        "An `#error` is reached.",
        "This usually means that cuhip lacks a `-D` that the real build has.",
        '#error "choose a precision"',
    )
)
declare(
    Rule(
        "unclosed-construct",
        Severity.ERROR,
        "A bracket, quote, comment or `#if` is never closed.",
        "The declaration that holds it is not checked. The rest of the file is.",
        "__global__ void fill(int *out) {\n    *out = 1;",
        "__global__ void fill(int *out) {\n    *out = 1;\n}",
    )
)
LIMIT_EXCEEDED = declare(
    Rule(
        "limit-exceeded",
        Severity.INFO,
        "Code goes past one of cuhip's limits.",
        "What lies past the limit is not checked.",
    )
)
INTERNAL_ERROR = declare(
    Rule(
        "internal-error",
        Severity.WARNING,
        "cuhip failed on part of a file.",
        "That declaration is not checked. The cause is in the log.",
    )
)
declare(
    Rule(
        "configuration",
        Severity.WARNING,
        "A build or settings file has a mistake.",
        "The message gives the line and the cause. Checking goes on with the rest of the file.",
    )
)
