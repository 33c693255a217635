"""Translation units made from strings, and ways to look at them."""

import posixpath

from cuhip_analysis import stubs
from cuhip_analysis.options import CompileOptions, Compiler
from cuhip_analysis.preprocess.lexer import mask, tokenize
from cuhip_analysis.source import Side
from cuhip_analysis.sources import UnreadableError
from cuhip_analysis.syntax.translation import translate

MAIN = "/p/main.cu"
PRELUDE = "".join(f"#define {word} {word}\n" for word in ("__host__", "__device__", "__global__"))


class Unit:
    """A main file, and headers named by their path below /p, over a prelude of a few lines."""

    def __init__(self, text, headers=None, **options):
        self.options = CompileOptions(**{"compiler": Compiler.CLANG, **options})
        self.texts = {MAIN: text, **{f"/p/{name}": text for name, text in (headers or {}).items()}}
        self.translation = translate(MAIN, self.options, self)

    def read(self, path):
        text = PRELUDE if stubs.is_stub(path) else self.texts.get(path)
        if text is None:
            raise UnreadableError("it is not text")
        return text

    def find_include(self, name, includer, options, *, angled, after_includer=False):
        here = posixpath.dirname(includer)
        directories = list(options.include_directories)
        if after_includer:
            directories = directories[directories.index(here) + 1 :]
        elif not angled:
            directories.insert(0, here)
        return next((path for folder in directories if (path := f"{folder}/{name}") in self.texts), None)

    def is_system(self, path, options):
        return stubs.is_stub(path) or path.startswith("/p/system/")

    def write(self, text, path=MAIN):
        self.texts[path] = text
        return self.translation.update([path])

    def replace(self, old, new, path=MAIN):
        assert old in self.texts[path]
        return self.write(self.texts[path].replace(old, new, 1), path)

    @property
    def chunks(self):
        found = (chunk for path in self.translation.files for chunk in self.translation.chunks_in(path))
        return sorted(found, key=lambda chunk: chunk.order)

    def chunk(self, name):
        (chunk,) = self.translation.declaring(name)
        return chunk

    def body(self, name, side=Side.HOST):
        return next(iter(bodies(self.chunk(name), side).values()))

    def tokens(self, side=Side.HOST):
        return [token for chunk in self.chunks if side in chunk.sides for token in whole(chunk, side)]

    @property
    def findings(self):
        return [(found.rule, found.severity.name, found.span.start.line) for found in self.translation.findings]


def bodies(chunk, side):
    return {brace: body for brace in range(len(chunk.head.tokens)) if (body := chunk.body(brace, side))}


def whole(chunk, side):
    tokens = list(chunk.head.tokens)
    for brace, body in reversed(bodies(chunk, side).items()):
        tokens[brace : brace + 2] = body.tokens
    return tokens


def lex(text):
    return tokenize(mask(text), text).texts


def spelled(fragment):
    return " ".join(fragment.tokens)
