- id: tenfoot-lint
  name: tenfoot lint
  description: Check every adventure and pack, and prove that each adventure can be won.
  entry: tenfoot lint . --all
  language: python
  files: (?i)\.(ya?ml|md|markdown)$
  pass_filenames: false  # an included file cannot be checked alone
