"""Open every page of the built site in Chromium, with no network, and fail on anything a reader would trip over."""

import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from nbdev.config import nbpath2html
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
SITE, NOTEBOOKS = ROOT / "_docs", ROOT / "nbs"
BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
INSPECT = """() => {
  const all = selector => [...document.querySelectorAll(selector)];
  return {
    formulas: all('.math').filter(e => !e.querySelector('.katex') || e.querySelector('[mathcolor]'))
                          .map(e => e.textContent),
    errors: all('.cell-output-error').map(e => e.textContent.slice(0, 80)),
    links: all('a[href]').map(e => e.href),
    sidebar: all('#quarto-sidebar a[href]').map(e => e.pathname),
    ids: all('[id]').map(e => e.id),
  };
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


def visit(browser, origin, name):
    "What the page holds, and the faults seen while it loaded."
    faults = []
    page = browser.new_page()
    outside = lambda url: not url.startswith(origin)  # noqa: E731
    page.route(outside, lambda route: (faults.append(f"needs the network: {route.request.url}"), route.abort()))
    page.on("response", lambda response: response.ok or faults.append(f"missing file: {response.url}"))
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    page.goto(f"{origin}/{name}")
    seen = page.evaluate(INSPECT)
    page.close()
    faults += [f"formula does not render: {text}" for text in seen["formulas"]]
    faults += [f"saved error: {text}" for text in seen["errors"]]
    if f"/{name}" not in seen["sidebar"] and name != "index.html":
        faults.append("is not in the sidebar")
    return seen, faults


def broken(link, pages):
    parts = urlsplit(link)
    name = unquote(parts.path).lstrip("/") or "index.html"
    if name in pages:
        return bool(parts.fragment) and unquote(parts.fragment) not in pages[name]["ids"]
    return name.endswith(".ipynb") or not (SITE / name).is_file()


def main():
    if BROWSER is None:
        return "Checking the site needs Chromium or Chrome on PATH."
    sources = [path for folder in (".", "manual", "tutorials") for path in sorted((NOTEBOOKS / folder).glob("*.ipynb"))]
    names = [nbpath2html(path.relative_to(NOTEBOOKS)).as_posix() for path in sources]
    faults = [f"{name}: two notebooks share this page" for name in set(names) if names.count(name) > 1]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SITE))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin, pages = f"http://127.0.0.1:{server.server_port}", {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        for name in names:
            pages[name], found = visit(browser, origin, name)
            faults += [f"{name}: {fault}" for fault in found]
    for name, seen in pages.items():
        inside = {link for link in seen["links"] if link.startswith(origin)}
        faults += [f"{name}: broken link to {link.removeprefix(origin)}" for link in inside if broken(link, pages)]
    print(*faults, f"{len(pages)} pages, {len(faults)} faults", sep="\n")
    return 1 if faults or not pages else 0


if __name__ == "__main__":
    sys.exit(main())
