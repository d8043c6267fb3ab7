"""Keeps the catalogues in step with the source: python -m tests.catalogues check | update [CODE]"""

import ast
import re
import sys
from contextlib import redirect_stderr
from functools import cache
from io import StringIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from moth_tui.language.choice import CATALOGUES

ROOT = Path(__file__).parents[1]
_PACKAGES = ("moth_tui", "server")
_CALLS = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2), "Phrase": (1,)}


@cache
def template():
    """Every message in the source."""
    catalog = Catalog()
    for package in _PACKAGES:
        # Babel warns of an f-string even where it is only a value. `unextractable` is exact.
        with redirect_stderr(StringIO()):
            found = list(
                extract_from_dir(
                    ROOT / package,
                    keywords=_CALLS,
                    comment_tags=["Translators:"],
                    strip_comment_tags=True,
                )
            )
        for path, _, message, comments, context in found:
            place = f"{package}/{path}", None
            added = catalog.add(message, locations=[place], auto_comments=comments, context=context)
            added.flags.clear()
    return catalog


def forms(text):
    return text if isinstance(text, tuple | list) else (text,)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults(catalog, source):
    """What is missing, stale or wrong in one language, a line each."""
    for message in filter(lambda message: message.id, catalog):
        known = source.get(message.id, message.context)
        if known is None or forms(known.id) != forms(message.id):
            yield f"stale: {message.id!r}"
    for wanted in filter(lambda message: message.id, source):
        message = catalog.get(wanted.id, wanted.context)
        if message is None or message.fuzzy or not all(forms(message.string)):
            yield f"missing: {wanted.id!r}"
            continue
        expected = set().union(*map(placeholders, forms(wanted.id)))
        # A plural's form may spell its number out.
        optional = {("count", "")} if wanted.pluralizable else set()
        for text in forms(message.string):
            try:
                is_right = expected - optional <= placeholders(text) <= expected | optional
            except ValueError:
                is_right = False
            if not is_right:
                yield f"wrong placeholder: {text!r} for {wanted.id!r}"


def source_faults(source):
    for message in filter(lambda message: message.id, source):
        for text in forms(message.id):
            if any(not re.fullmatch(r"[a-z_]+", name) for name, _ in placeholders(text)):
                yield f"a placeholder needs a name: {text!r}"


def unextractable(source):
    """The lines of a module at which a message is not a literal."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (spec := _CALLS.get(getattr(node.func, "id", None))):
            literals = node.args[: len(spec)]
            if not all(isinstance(argument, ast.Constant) for argument in literals):
                yield node.lineno


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def update(path):
    catalog = read(path) if path.exists() else Catalog(locale=path.stem, fuzzy=False)
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    catalog.project, catalog.version = "Cheating Moth", "1"
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def main(verb, *codes):
    folder = Path(str(CATALOGUES))
    paths = [folder / f"{code}.po" for code in codes] or sorted(folder.glob("*.po"))
    if verb == "update":
        for path in paths:
            update(path)
        return 0
    lines = list(source_faults(template()))
    for path in (path for package in _PACKAGES for path in (ROOT / package).rglob("*.py")):
        places = unextractable(path.read_text(encoding="utf-8"))
        lines += [
            f"{path.relative_to(ROOT)}:{line}: a message must be a literal" for line in places
        ]
    lines += [f"{path.name}: {fault}" for path in paths for fault in faults(read(path), template())]
    print(*lines, f"{len(template())} messages, {len(lines)} faults", sep="\n")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
