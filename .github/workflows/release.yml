# Tests every push. For a tag such as v1.1.0, it also publishes the jar and a bundle for each platform.
name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs from Debian.
    container: debian:bookworm
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: jar
          path: crossword-cli/target/crossword.jar
          if-no-files-found: error

  bundle:
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v4
        with:
          name: jar
      - run: java -jar crossword.jar bundle
      - name: Try the bundle
        run: |
          unzip -q crossword-*.zip
          Crossword/runtime/bin/java -jar Crossword/crossword.jar check Crossword/gamedata/animals.csv
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ matrix.os }}
          path: crossword-*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: bundle
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes crossword.jar crossword-*.zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
