"""Build the site and README.md with nbdev, from the outputs saved in the notebooks."""

import ast

import nbdev.serve
from nbdev.processors import FilterDefaults, exec_show_docs
from nbdev.quarto import nbdev_docs, nbdev_readme


class exec_signatures(exec_show_docs):
    "Run only what the signatures need. nbdev would also run each example or test that holds an import."

    def __call__(self, cell):
        if cell.cell_type != "code" or not self.nb.has_docs_:
            return
        if cell.directives_.keys() & {"export", "exports", "exporti"} or "show_doc(" in cell.source:
            super().__call__(cell)
        elif "extras" not in cell.directives_:
            for statement in cell.parsed_() or []:
                if isinstance(statement, ast.ImportFrom) and statement.module.startswith("genait_nb"):
                    self.k.run_cell(ast.unparse(statement))


class Filter(FilterDefaults):
    def base_procs(self):
        return [exec_signatures if proc is exec_show_docs else proc for proc in super().base_procs()]


if __name__ == "__main__":
    import build_site  # nbdev's workers find the filter by its module, which cannot be __main__

    nbdev.serve.FilterDefaults = build_site.Filter
    nbdev_docs.__wrapped__(skip_folder_re="^([_.]|tests$)")
    nbdev_readme.__wrapped__()
