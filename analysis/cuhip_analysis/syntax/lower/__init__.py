"""From tokens and tree-sitter's trees to the nodes in `syntax.nodes`.

The grammar of C++ is mutually recursive and so are these modules, which therefore import each other whole.
"""
