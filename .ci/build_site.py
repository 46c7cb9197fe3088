"""Build the site and README.md with nbdev, from the outputs saved in the notebooks. No cell is run.

With --readme, run nbs/index.ipynb and build README.md alone.
"""

import ast
import base64
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import api_page
import nbdev.serve
from fastcore.nbio import mk_cell
from nbdev.process import Processor
from nbdev.processors import FilterDefaults, add_fold, add_links, add_show_docs, exec_show_docs, mv_exports
from nbdev.quarto import nbdev_docs, nbdev_readme, refresh_quarto_yml

import genait_nb

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def definitions(nodes):
    return [node for node in nodes if isinstance(node, DEFINITIONS)]


def public(nodes):
    return [node for node in definitions(nodes) if not node.name.startswith("_")]


def outline(node, lines):
    "A definition as it is written, with its comments and docstring, less the bodies of functions."
    first = node.body[0]
    start = min(part.lineno for part in [node, *node.decorator_list])
    kept = lines[start - 1 : first.end_lineno if ast.get_docstring(node) else first.lineno - 1]
    for member in node.body if isinstance(node, ast.ClassDef) else []:
        if isinstance(member, ast.AnnAssign):
            kept += lines[member.lineno - 1 : member.end_lineno]
        elif isinstance(member, ast.FunctionDef) and (public([member]) or member.name == "__init__"):
            kept += ["", outline(member, lines)]
    return "\n".join(kept)


def python_block(code):
    return f"```{{.python}}\n{code.strip()}\n```"


class show_definitions(Processor):
    """Show an `exports` cell as it stands, and an `export` cell as an outline over its folded source.

    nbdev's own way prints each signature a second time, and runs every cell that holds an import.
    """

    def begin(self):
        for position, cell in reversed(list(enumerate(self.nb.cells))):
            marks = cell.directives_.keys() if cell.cell_type == "code" else set()
            if not marks & {"export", "exports", "exporti"}:
                continue
            nodes, lines = definitions(ast.parse(cell.source).body), cell.source.splitlines()
            parts = ["".join(f'<a id="def-{node.name}"></a>' for node in public(nodes))]  # the API page links here
            if nodes and "export" in marks and "hide" not in marks:
                if public(nodes):
                    parts.append(python_block("\n\n".join(outline(node, lines) for node in public(nodes))))
                summary = ", ".join(f"<code>{node.name}</code>" for node in nodes)
                source = python_block("\n".join(line for line in lines if not line.startswith("#|")))
                parts += [f'<details class="source"><summary>Source of {summary}</summary>', source, "</details>"]
            self.nb.cells.insert(position, mk_cell("\n\n".join(parts), "markdown"))


class show_commands(Processor):
    "Show a cell of shell commands as they are typed in a terminal, with no `!`, above their output."

    def begin(self):
        for position, cell in reversed(list(enumerate(self.nb.cells))):
            code = re.sub(r"(?m)^#\|.*\n", "", cell.source)
            if cell.cell_type == "code" and code.startswith("!") and "hide" not in cell.directives_:
                cell.source = f"#| echo: false\n{cell.source}"
                self.nb.cells.insert(position, mk_cell(f"```sh\n{re.sub(r'(?m)^!', '', code)}\n```", "markdown"))


class add_entries(Processor):
    "End the API page with an entry for each public name."

    def begin(self):
        if Path(self.nb.path_).match("manual/api.ipynb"):
            self.nb.cells += [mk_cell(api_page.entry(name), "markdown") for name in api_page.NAMES]


@cache
def depth(module):
    "The length of the longest chain of imports from a module within its sub-package."
    names = re.findall(r"^ *from \.(\w+) import", module.read_text(encoding="utf-8"), re.MULTILINE)
    return 1 + max((depth(module.with_stem(name)) for name in names), default=0)


class order_pages(Processor):
    "In the sidebar, a notebook of the internals follows those that it imports."

    def begin(self):
        notebook = Path(self.nb.path_)
        module = Path(genait_nb.__file__).parent / notebook.parent.name / f"{notebook.stem}.py"
        if module.parent.is_dir():
            self.nb.frontmatter_ = {"order": depth(module) if module.exists() else 100}


def adapt_outputs(cell):
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if png := data.get("image/png"):  # nbdev saves figures at twice their size, for sharp screens
            pixels = int.from_bytes(base64.b64decode("".join(png)[:32])[16:20])
            output["metadata"] = {"image/png": {"width": round(0.6 * pixels)}}
        if table := data.get("text/html"):  # for an output in HTML, Quarto would load jQuery from the network
            output["data"] = {"text/markdown": ["```{=html}\n", *"".join(table).splitlines(True), "\n```"]}


class Filter(FilterDefaults):
    def base_procs(self):
        # add_links would send `fit` to any function of that name; site/inlines.lua links the public names alone.
        unwanted = exec_show_docs, add_fold, mv_exports, add_links
        procs = [proc for proc in super().base_procs() if proc not in unwanted]
        procs = [show_definitions if proc is add_show_docs else proc for proc in procs]
        return [order_pages, show_commands, *procs, add_entries, adapt_outputs]


def run_index():
    "Save fresh outputs in the README's notebook, which takes its figures from the stored results."
    tools = Path(sys.executable).parent
    subprocess.run([tools / "nbdev-test", "nbs/index.ipynb", "--save"], check=True)
    subprocess.run([tools / "nbdev-clean", "--fname", "nbs/index.ipynb"], check=True)


def build_pages():
    os.environ["GENAIT_PUBLIC_NAMES"] = " ".join(genait_nb.__all__)  # for site/inlines.lua
    nbdev_docs.__wrapped__(skip_folder_re="^([_.]|tests$)")
    index = Path("_docs/search.json")
    index.write_text(json.dumps([*api_page.search_records(), *json.loads(index.read_bytes())]))


def build_readme():
    "Write README.md, with its one picture among the site's files and not beside it."
    nbdev_readme.__wrapped__()
    (picture,), readme, home = Path("index_files").rglob("*.png"), Path("README.md"), "nbs/site/classifier.png"
    text = readme.read_text(encoding="utf-8").replace(picture.as_posix(), home).replace("data-fig-alt=", "alt=")
    readme.write_text(text, encoding="utf-8")
    picture.replace(home)
    shutil.rmtree("index_files")


if __name__ == "__main__":
    import build_site  # nbdev's workers find the filter by its module, which cannot be __main__

    nbdev.serve.FilterDefaults = build_site.Filter
    shutil.rmtree("_proc", ignore_errors=True)  # nbdev would keep the pages that an older filter made
    if "--readme" in sys.argv:
        run_index()
        refresh_quarto_yml()
    else:
        build_pages()
    build_readme()
