"""Open every page of the built site in Chromium, with no network, and fail on anything a reader would trip over."""

import re
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from nbdev.config import nbpath2html
from playwright.sync_api import sync_playwright

import genait_nb
from genait_nb.core.reference import parameters
from genait_nb.site.api_page import public_names

ROOT = Path(__file__).resolve().parent.parent
SITE, NOTEBOOKS = ROOT / "_docs", ROOT / "nbs"
BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
INSPECT = """() => {
  const all = selector => [...document.querySelectorAll(selector)];
  return {
    formulas: all('.math').filter(e => !e.querySelector('.katex') || e.querySelector('[mathcolor]'))
                          .map(e => e.textContent),
    errors: all('.cell-output-error').map(e => e.textContent.slice(0, 80)),
    figures: all('main img').filter(e => !e.alt.trim()).map(e => e.src),
    unexplained: all('.reference td:last-child').filter(e => !e.textContent.trim())
                     .map(e => `${e.closest('section').id}: ${e.parentElement.cells[0].textContent}`),
    commands: all('main pre.sourceCode').map(e => e.textContent).filter(text => /^!/m.test(text)),
    text: document.querySelector('main').textContent,
    links: all('a[href]').map(e => e.href),
    sidebar: all('#quarto-sidebar a[href]').map(e => e.pathname),
    ids: all('[id]').map(e => e.id),
  };
}"""
# What sticks out of the screen or is hidden behind a scroll bar, with every fold open. Only the outermost is named.
CLIPPED = """() => {
  document.querySelectorAll('main details').forEach(e => e.open = true);
  dispatchEvent(new Event('resize'));
  const cut = e => e.getBoundingClientRect().right > innerWidth + 1
      || getComputedStyle(e).overflowX != 'visible' && e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 2;
  const others = 'main :not(.katex *, svg *, .anchorjs-link, .panels, .panels *)';
  const found = [...document.querySelectorAll(others)].filter(cut);
  return found.filter(e => !found.some(other => other != e && other.contains(e)))
              .map(e => (e.querySelector('annotation') ?? e).textContent.trim().slice(0, 80));
}"""
# The short words of links and tables, and the numbers in cells, that run over two lines.
SPLIT = """() => [...document.querySelectorAll('main :is(a, th, td):not(:has(.katex))')].flatMap(e => {
  const walker = document.createTreeWalker(e, NodeFilter.SHOW_TEXT), range = new Range(), found = [];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(e.matches('.number') ? /\\S.*\\S/g : /\\b\\w{2,20}\\b/g)) {
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].filter(box => box.width).map(box => box.top));
      if (lines.size > 1) found.push(word[0]);
    }
  }
  return found;
})"""
# The options of shell commands that run over two lines.
BROKEN = """() => [...document.querySelectorAll('main pre.sh .word')].filter(e => e.getClientRects().length > 1)
                  .map(e => e.textContent)"""
WIDTHS = 1280, 390
RAW_LINK = re.compile(r"\[[^\]\n]+\]\((?:https?:|[^)\s]*\.(?:html|ipynb))[^)\s]*\)")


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
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"clipped at {width} px: {text!r}" for text in page.evaluate(CLIPPED)]
        faults += [f"split over two lines at {width} px: {text!r}" for text in page.evaluate(SPLIT)]
        faults += [f"option broken at {width} px: {text!r}" for text in page.evaluate(BROKEN)]
    page.close()
    faults += [f"formula does not render: {text}" for text in seen["formulas"]]
    faults += [f"a command would be copied with its !: {text}" for text in seen["commands"]]
    faults += [f"saved error: {text}" for text in seen["errors"]]
    faults += [f"figure has no alt text: {source.removeprefix(origin)}" for source in seen["figures"]]
    faults += [f"no comment explains {text}" for text in seen["unexplained"]]
    faults += [f"raw Markdown link: {text}" for text in RAW_LINK.findall(seen["text"])]
    if f"/{name}" not in seen["sidebar"] and name != "index.html":
        faults.append("is not in the sidebar")
    return seen, faults


def search(browser, origin):
    "Type each public name, and each parameter of the estimators, into the search box: a name's entry must be first."
    wanted = {name: f"#{name}$" for name in public_names()}
    for name in public_names():
        if name.startswith("Aitchison"):
            wanted |= {row.name: "#" for row in parameters(getattr(genait_nb, name))}
    wanted = {query: f"/manual/api.html{anchor}" for query, anchor in wanted.items()}
    wanted["install"] = "/index.html#install$"
    wanted["yield source gram"] = "/yields.html"  # several words, in any order
    page = browser.new_page()
    for query, anchor in wanted.items():
        page.goto(f"{origin}/manual/citation.html")
        page.locator(".aa-Input").fill(query)
        links = page.locator(".search-result-link")
        links.first.wait_for()
        leading = links.evaluate_all("links => links.slice(0, 5).map(e => e.pathname + e.hash)")
        is_name = query in public_names() or query == "install"
        if not any(re.search(anchor, link) for link in leading[: 1 if is_name else None]):
            yield f"search for {query} gives {', '.join(leading)}"


def broken(link, pages):
    parts = urlsplit(link)
    name = unquote(parts.path).lstrip("/") or "index.html"
    if name in pages:
        return bool(parts.fragment) and unquote(parts.fragment) not in pages[name]["ids"]
    return name.endswith(".ipynb") or not (SITE / name).is_file()


def main():
    if BROWSER is None:
        return "Checking the site needs Chromium or Chrome on PATH."
    sources = [path for pattern in ("*.ipynb", "[a-z]*/*.ipynb") for path in sorted(NOTEBOOKS.glob(pattern))]
    sources = [path for path in sources if path.parent.name != "tests"]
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
        faults += search(browser, origin)
    for name, seen in pages.items():
        inside = {link for link in seen["links"] if link.startswith(origin)}
        faults += [f"{name}: broken link to {link.removeprefix(origin)}" for link in inside if broken(link, pages)]
    print(*faults, f"{len(pages)} pages, {len(faults)} faults", sep="\n")
    return 1 if faults or not pages else 0


if __name__ == "__main__":
    sys.exit(main())
