# Tests every push. For a tag such as v1.1.0, it also publishes the jar and a zip for each platform.
name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    container:
      # .ci/run installs from Debian.
      image: debian:bookworm
      # Some tests make network namespaces, confine programs, and wait for orphans to end.
      options: --privileged --init
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v6
      # Debian's own Node is too old for Playwright.
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: .ci/run
      - name: Give the jar the tag's version
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          mvn -B -q -Dquick -DskipTests package -Drelease.version="${GITHUB_REF_NAME#v}"
          test "$(java -jar crossword-cli/target/crossword.jar --version)" = "crossword ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: jar
          path: crossword-cli/target/crossword.jar
          if-no-files-found: error

  bundle:
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux-x86-64 }
          - { os: ubuntu-24.04-arm, platform: linux-arm64 }
          - { os: windows-2025, platform: windows-x86-64 }
          - { os: macos-15, platform: macos-arm64 }
          - { os: macos-15-intel, platform: macos-x86-64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          name: jar
      - run: java -jar crossword.jar bundle -o crossword-${{ matrix.platform }}.zip
      - name: Try the zip
        run: |
          unzip -q crossword-*.zip
          launcher=$(ls Crossword/crossword Crossword/crossword.cmd 2>/dev/null || true)
          "$launcher" check Crossword/gamedata/animals.csv
          "$launcher" course start my-server --language python
      - uses: actions/upload-artifact@v7
        with:
          name: zip-${{ matrix.platform }}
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes crossword.jar crossword-*.zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
