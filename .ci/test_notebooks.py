"""Run notebooks as tests, each in a process of its own, and close on the count of those that passed and failed."""

import argparse
import ast
import atexit
import multiprocessing
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from genait_nb.site.test_processes import limit_threads, stop_idle_workers

limit_threads()

ROOT = Path(__file__).resolve().parent.parent
FLAGS = {"extras", "peers"}
# Imported once and inherited by every notebook's process.
PRELOAD = ["nbdev.test", "pandas", "scipy.stats", "sklearn.datasets", "sklearn.model_selection", "sklearn.neighbors"]


def find(paths, flags):
    "The notebooks under `paths` with a cell to run; given `flags`, those with a cell so flagged."
    from nbdev.test import nb_test_cells

    found = []
    for path in paths:
        for notebook in sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]:
            if ".ipynb_checkpoints" not in notebook.parts:
                cells = nb_test_cells(notebook)
                if any(FLAGS.intersection(cell.directives_) == flags for cell in cells):
                    found.append(notebook)
    return found


def is_left_to_plain_run(cell):
    "Whether a cell is a test that needs no extra: one that is not flagged or exported, and does more than import."
    if cell.cell_type != "code" or cell.directives_.keys() & {*FLAGS, "export", "exports", "exporti"}:
        return False
    return not all(isinstance(node, ast.Import | ast.ImportFrom) for node in cell.parsed_() or [None])


def run(notebook, flags):
    import nbdev.test

    if flags:
        usual = nbdev.test._skip_cell
        nbdev.test._skip_cell = lambda *given: lambda cell: usual(*given)(cell) or is_left_to_plain_run(cell)
    passed, _ = nbdev.test.test_nb(notebook.resolve(), skip_flags=sorted(FLAGS - flags), basepath=ROOT)
    # A child process skips the exit hooks, which stop joblib's idle workers and remove temporary folders.
    stop_idle_workers()
    atexit._run_exitfuncs()
    sys.exit(0 if passed else 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "nbs"], help="notebooks or folders")
    choice = parser.add_mutually_exclusive_group()
    for flag in sorted(FLAGS):
        choice.add_argument(f"--{flag}", action="store_true", help=f"run the notebooks with cells flagged `{flag}`")
    args = parser.parse_args()
    flags = {flag for flag in FLAGS if getattr(args, flag)}
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    context.set_forkserver_preload(PRELOAD)

    def passes(notebook):
        start = time.perf_counter()
        process = context.Process(target=run, args=(notebook, flags))
        process.start()
        process.join()
        verdict = "ok" if process.exitcode == 0 else "FAILED"
        print(f"{verdict:6} {time.perf_counter() - start:5.1f} s  {os.path.relpath(notebook)}", flush=True)
        return process.exitcode == 0

    from joblib import cpu_count

    with ThreadPoolExecutor(min(cpu_count(), 8)) as pool:
        results = list(pool.map(passes, find(args.paths, flags)))
    if not results:
        print("No notebook with a cell to run was found.", file=sys.stderr)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
