site_name: Tenfoot
site_description: Write, check, balance and print B/X dungeon adventures.
strict: true

theme:
  name: material
  font: false # the default is fetched from another site
  palette: {primary: brown, accent: deep orange}
  features: [navigation.sections, navigation.footer, content.code.copy, search.highlight]

plugins: [search]

markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - Write:
      - how-to/rooms.md
      - how-to/monsters.md
      - how-to/story.md
      - how-to/people.md
      - how-to/journeys.md
      - how-to/homebrew.md
      - how-to/recipes.md
  - Test and print:
      - how-to/check.md
      - how-to/balance.md
      - how-to/playtest.md
      - how-to/publish.md
  - Reference:
      - reference/adventure.md
      - reference/other-files.md
      - reference/commands.md
      - reference/lint-rules.md
      - reference/rules.md
      - reference/methods.md
  - For programmers:
      - embedding.md
      - architecture.md
      - srd.md
      - performance.md
      - compatibility.md
