name: Release
on:
  push: {tags: ["v*"]}
  workflow_dispatch:
permissions:
  contents: read
jobs:
  native:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.13"}
      - run: pip install "cibuildwheel~=3.2"
      - run: cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with: {name: "dist-${{ matrix.os }}", path: dist}
  plain: # the source, and a pure wheel for every other platform
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: pipx run build
      - uses: actions/upload-artifact@v4
        with: {name: dist-plain, path: dist}
  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [native, plain]
    runs-on: ubuntu-latest
    environment: pypi
    permissions: {id-token: write}
    steps:
      - uses: actions/download-artifact@v5
        with: {pattern: "dist-*", merge-multiple: true, path: dist}
      - uses: pypa/gh-action-pypi-publish@release/v1
