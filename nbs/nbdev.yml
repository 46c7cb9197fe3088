project:
  output-dir: _docs

website:
  title: "genait_nb"
  site-url: "/"
  description: "Learn a distance between histograms: generalized Aitchison embeddings for nearest-neighbour classification"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
