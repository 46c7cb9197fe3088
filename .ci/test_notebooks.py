"""Run notebooks as tests, each in a process of its own, and close on the count of those that passed and failed."""

import argparse
import atexit
import multiprocessing
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The notebooks run side by side, so each gets one thread. NumPy reads these when it is imported.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

ROOT = Path(__file__).resolve().parent.parent
FLAG = "extras"
# Imported once and inherited by every notebook's process.
PRELOAD = ["nbdev.test", "pandas", "scipy.stats", "sklearn.datasets", "sklearn.model_selection", "sklearn.neighbors"]


def find(paths, extras):
    "The notebooks under `paths` with a cell to run; with `extras`, those with a flagged cell."
    from nbdev.test import nb_test_cells

    found = []
    for path in paths:
        for notebook in sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]:
            if ".ipynb_checkpoints" not in notebook.parts:
                cells = nb_test_cells(notebook)
                if any((FLAG in cell.directives_) == extras for cell in cells):
                    found.append(notebook)
    return found


def run(notebook, extras):
    from joblib.externals.loky import get_reusable_executor
    from nbdev.test import test_nb

    passed, _ = test_nb(notebook.resolve(), skip_flags=[] if extras else [FLAG], basepath=ROOT)
    # A child process skips the exit hooks, which stop joblib's idle workers and remove temporary folders.
    get_reusable_executor(reuse=True).shutdown(kill_workers=True)
    atexit._run_exitfuncs()
    sys.exit(0 if passed else 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "nbs"], help="notebooks or folders")
    parser.add_argument("--extras", action="store_true", help=f"run the notebooks with cells flagged `{FLAG}`, in full")
    args = parser.parse_args()
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    context.set_forkserver_preload(PRELOAD)

    def passes(notebook):
        start = time.perf_counter()
        process = context.Process(target=run, args=(notebook, args.extras))
        process.start()
        process.join()
        verdict = "ok" if process.exitcode == 0 else "FAILED"
        print(f"{verdict:6} {time.perf_counter() - start:5.1f} s  {os.path.relpath(notebook)}", flush=True)
        return process.exitcode == 0

    from joblib import cpu_count

    with ThreadPoolExecutor(min(cpu_count(), 8)) as pool:
        results = list(pool.map(passes, find(args.paths, args.extras)))
    if not results:
        print("No notebook with a cell to run was found.", file=sys.stderr)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
