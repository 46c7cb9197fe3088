"""The entries of the API page, and their records in the site's search, made from the exported package."""

import inspect
import re
from dataclasses import is_dataclass

from genait_nb._modidx import d as index

import genait_nb
from genait_nb.core.reference import attributes, comments, is_ours, members, parameters

NAMES = sorted(genait_nb.__all__, key=str.lower)


def summary(thing):
    "A docstring, up to its first section, and without the Sphinx references of scikit-learn's."
    text = re.split(r"\n\n\w[\w ]*\n-{3,}", inspect.getdoc(thing) or "")[0]
    return re.sub(r":\w+:`([^`<]*?)(?: <.*?>)?`", r"\1", text)


def methods(thing):
    "The methods that this package defines for a class, `fit` first, and those that it takes from other libraries."
    found = members(thing) if inspect.isclass(thing) else {}
    names = sorted((name for name in found if callable(getattr(thing, name))), key=lambda name: (name != "fit", name))
    own = [name for name in names if is_ours(getattr(thing, name))]
    return own, [name for name in names if name not in own]


def stars(thing, row):
    "`**` for the parameter that takes any further keywords."
    return "**" * (inspect.signature(thing).parameters[row.name].kind is inspect.Parameter.VAR_KEYWORD)


def default(thing, row):
    "What the table says of a parameter's default."
    return f"`{row.default}`" if row.default else "" if stars(thing, row) else "required"


def call(name, thing):
    "A signature with its real defaults, and no types."
    rows = parameters(thing)
    kinds = inspect.signature(thing).parameters if rows else {}
    parts = [f"{row.name}={row.default}" if row.default else stars(thing, row) + row.name for row in rows]
    keywords = [place for place, row in enumerate(rows) if kinds[row.name].kind is inspect.Parameter.KEYWORD_ONLY]
    if keywords:
        parts.insert(keywords[0], "*")
    return f"```{{.python}}\n{name}({', '.join(parts)})\n```"


def prose(text):
    "Plain text as Markdown: only what stands in backticks is marked up."
    pieces = text.split("`")
    pieces[::2] = (re.sub(r"""([\\*_$<>\[\]|@~^"'.-])""", r"\\\1", piece) for piece in pieces[::2])
    return "`".join(pieces)


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "::: {.reference}\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + ":::" if rows else ""


def details(name, thing, method=False):
    rows = [(f"`{row.name}`", default(thing, row), prose(row.meaning)) for row in parameters(thing)]
    if method and [row.name for row in parameters(thing)] == ["X"]:  # `fit` has said what X is
        rows = []
    returned = not inspect.isclass(thing) and comments(thing).get("return")
    result = f"**Returns:** {prose(returned)}" if returned else ""
    header = ["Field" if is_dataclass(thing) else "Parameter", "Default", "Meaning"]
    return [prose(summary(thing)), call(name, thing), table(header, rows), result]


def entry(name):
    "The section of one public name, in Markdown."
    thing = getattr(genait_nb, name)
    parts = [f"## {name} {{#{name}}}", *details(name, thing)]
    symbol = f"{thing.__module__}.{thing.__name__}"
    notebook = index["syms"][thing.__module__][symbol][0].split("#")[0]
    parts.append(f"[The notebook that defines it](/{notebook}#def-{thing.__name__})")
    if inspect.isclass(thing):
        rows = [(f"`{row.name}`", prose(row.meaning)) for row in attributes(thing)]
        parts.append(table(["Attribute", "Meaning"], rows))
    own, others = methods(thing)
    for method in own:
        parts += [f"### {name}.{method} {{#{name}.{method}}}", *details(method, getattr(thing, method), method=True)]
    if others:
        rows = [(f"`{method}`", prose(summary(getattr(thing, method)).split("\n")[0])) for method in others]
        parts += [f"### Inherited from scikit-learn {{#{name}-inherited}}", table(["Method", "Meaning"], rows)]
    return "\n\n".join(filter(None, parts))


def search_records():
    "One record for each method, parameter and attribute. The search would rank the long section that holds them last."
    for name in NAMES:
        thing = getattr(genait_nb, name)
        found = [
            (name, f"{name}.{row.name}", row.meaning) for row in inspect.isclass(thing) and attributes(thing) or []
        ]
        own = {f"{name}.{method}": getattr(thing, method) for method in methods(thing)[0]}
        found += [(anchor, anchor, summary(method)) for anchor, method in own.items()]
        for anchor, function in {name: thing, **own}.items():
            for row in parameters(function):
                value = f"{row.name}={row.default}" if row.default else row.name
                found.append((anchor, f"{row.name}, of {anchor}", f"{value}: {row.meaning}"))
        for anchor, section, text in found:
            href = f"manual/api.html#{anchor}"
            yield {"objectID": section, "href": href, "title": "Python API", "section": section, "text": text}
