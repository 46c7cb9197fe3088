# nbdev reads this file through the link nbs/_quarto.yml, so its paths are relative to nbs/.
project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!tests/"]
  resources: [site/katex/**, site/api_records.json]

filters: [site/inlines.lua]

format:
  html:
    theme: [cosmo, site/theme.scss]
    include-after-body: [site/narrow.html, site/search.html]
    toc: true
    toc-depth: 2
    code-copy: hover
    code-overflow: wrap
    highlight-style: a11y
    grid:
      sidebar-width: 280px
      body-width: 960px
      margin-width: 200px
    html-math-method: katex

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
      - text: Start
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: The paper
        contents: /0[1-8]*.ipynb
      - section: Predicting
        contents: predict/*.ipynb
      - section: When to believe it
        contents: trust/*.ipynb
      - section: Mixtures
        contents: unmix/*.ipynb
      - section: Manual and API
        contents:
          - manual/command_line.ipynb
          - manual/formats.ipynb
          - manual/api.ipynb
          - manual/searches.ipynb
          - manual/limits.ipynb
          - manual/accuracy.ipynb
          - manual/other_questions.ipynb
          - manual/benchmarks.ipynb
          - manual/reproduce.ipynb
          - manual/citation.ipynb
          - manual/contributing.ipynb
      - section: Internals
        contents:
          - section: Core
            contents: core/*.ipynb
          - section: Engine
            contents: engine/*.ipynb
          - section: Reading and writing
            contents: io/*.ipynb
          - section: Models
            contents: models/*.ipynb
          - section: Evaluation
            contents: evaluation/*.ipynb
          - section: Reports
            contents: reports/*.ipynb
          - section: Studies
            contents: studies/*.ipynb
          - section: Commands
            contents: commands/*.ipynb
          - section: The site and the tests
            contents: site/*.ipynb
