#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Add here whatever other languages need.
set -euo pipefail

if ! { command -v javac && command -v mvn && command -v python3 && command -v cc && command -v make && command -v node; } >/dev/null; then
  apt-get update -q
  DEBIAN_FRONTEND=noninteractive apt-get install -qy openjdk-17-jdk-headless maven python3 gcc libc6-dev make nodejs
fi

# Building the Java starter now leaves its libraries in the image, so no submission waits for them.
scratch=$(mktemp -d)
java -jar "${AUTOGRADER:-/autograder}/source/crossword.jar" course start "$scratch" --language java
mvn -B -q -f "$scratch/pom.xml" package
rm -r "$scratch"
