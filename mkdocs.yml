site_name: cardrules
site_description: The rules of Briscola, Briscola chiamata and Burraco, for Python.
strict: true
exclude_docs: |
  _tools/
  __pycache__/
validation:
  anchors: warn
  omitted_files: warn

theme:
  name: material
  font: false
  features: [navigation.sections, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      primary: teal
      toggle: {icon: material/weather-night, name: Dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
      toggle: {icon: material/weather-sunny, name: Light}
extra_css: [assets/manual.css]
extra_javascript: [assets/copying.js, assets/search.js, assets/stacking.js]
# A convenience, and the only hook: it saves running examples/play_page/build.py after each build.
hooks: [docs/_tools/play.py]
markdown_extensions:
  - admonition
  - attr_list
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 2}

plugins:
  - search:
      separator: '[\s\-.,:;=()\[\]"]+'
  - autorefs:
      link_titles: false
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions:
              - docs/_tools/constructors.py
              - docs/_tools/shared_calls.py
              - docs/_tools/public_types.py
            filters: ["!^_"]
            heading_level: 1
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            line_length: 76
            group_by_category: false
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_overloads: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true
            docstring_section_style: list
            docstring_options: {returns_multiple_items: false, returns_named_value: false}

nav:
  - Getting started: index.md
  - play.md
  - Games:
      - games/briscola.md
      - games/chiamata.md
      - games/burraco.md
      - games/buraco.md
  - Guides:
      - guides/command.md
      - guides/embedding.md
      - guides/bots.md
      - guides/analysis.md
      - guides/training.md
      - guides/following.md
      - guides/scorekeeping.md
      - guides/testing.md
  - glossary.md
  - Reference:
      - reference/index.md
      - cardrules: reference/cardrules.md
      - briscola: reference/briscola.md
      - chiamata: reference/chiamata.md
      - burraco: reference/burraco.md
      - bots: reference/bots.md
      - svg: reference/svg.md
      - arena: reference/arena.md
      - envs: reference/envs.md
      - reference/notation.md
      - reference/errors.md
      - reference/json.md
      - reference/encoding.md
      - reference/promises.md
  - About:
      - speed.md
      - strength.md
      - architecture.md
      - contributing.md
      - changelog.md
