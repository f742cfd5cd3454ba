name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: .ci/install-packages
      - name: Lint
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python run.py lint
      - name: Test
        run: python run.py test

      - name: Build the bundle
        run: python run.py bundle
      - name: Try the bundle's files and commands
        if: runner.os != 'Linux'
        run: python packaging/check.py bundle
      - name: Play a deal in the bundle
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24 -noreset' python packaging/check.py bundle
      - uses: actions/upload-artifact@v6
        with:
          name: pokerdesk-${{ runner.os }}-python-${{ matrix.python }}
          path: dist/pokerdesk-*
          if-no-files-found: error
