# nbdev reads this file through the link nbs/_quarto.yml, so its paths are relative to nbs/.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!tests/"]
  resources: [site/katex/**]

filters: [site/links.lua]

format:
  html:
    theme: [cosmo, site/theme.scss]
    toc: true
    toc-depth: 2
    code-copy: hover
    highlight-style: a11y
    grid:
      sidebar-width: 280px
      body-width: 960px
      margin-width: 200px
    html-math-method:
      method: katex
      url: /site/katex/

website:
  title: genait_nb
  page-navigation: true
  bread-crumbs: false
  search:
    location: sidebar
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - section: Manual
        contents:
          - text: Quick start
            href: index.ipynb
          - manual/command_line.ipynb
          - manual/formats.ipynb
          - manual/reproduce.ipynb
          - manual/limits.ipynb
          - manual/citation.ipynb
          - manual/contributing.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Geometry and groundwork
        contents: /0*.ipynb
      - section: The criterion
        contents: /1*.ipynb
      - section: Solvers
        contents: /2*.ipynb
      - section: Models
        contents: /3*.ipynb
      - section: Data
        contents: /4*.ipynb
      - section: Studies
        contents: /5*.ipynb
      - section: Experiments
        contents: /6*.ipynb
      - section: Commands and API
        contents: /[7-9]*.ipynb
