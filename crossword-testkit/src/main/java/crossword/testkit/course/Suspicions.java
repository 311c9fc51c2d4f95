package crossword.testkit.course;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import crossword.testkit.course.Marker.Marked;
import crossword.testkit.handin.Likeness;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a lecturer should look at before trusting a mark. It changes no mark, and no student sees
 * it.
 */
final class Suspicions {
  /** A program that was written from the pages alone has less than a fifth. */
  private static final double MOST_OF_A_SOLUTION = 0.5;

  private static final int TWINS_NAMED = 3;

  private final Map<String, Set<Integer>> solutions = new TreeMap<>();
  private final Map<String, List<String>> namesByDigest = new HashMap<>();

  Suspicions(Course course, List<Marked> all) throws IOException {
    for (String line : Files.readAllLines(course.fingerprints())) {
      List<String> words = List.of(line.split(" ", -1));
      solutions.put(
          words.get(0),
          words.stream().skip(1).map(word -> Integer.parseUnsignedInt(word, 16)).collect(toSet()));
    }
    all.forEach(
        marked ->
            marked
                .code()
                .map(Likeness::digest)
                .filter(digest -> !digest.isEmpty())
                .ifPresent(
                    digest ->
                        namesByDigest
                            .computeIfAbsent(digest, first -> new ArrayList<>())
                            .add(marked.handIn().name())));
  }

  List<String> about(Marked marked) {
    List<String> notes = new ArrayList<>();
    String commands = marked.commands().server() + " " + marked.commands().client();
    Optional<String> jar = marked.code().flatMap(Likeness::ourJar);
    if (commands.matches("(?s).*crossword(\\.jar|\\.cmd)?['\"]? +(serve|play)\\b.*")
        || jar.filter(commands::contains).isPresent()) {
      notes.add("It runs Crossword's own jar.");
    } else {
      jar.ifPresent(name -> notes.add("It holds Crossword's own jar, as " + name + "."));
    }
    marked
        .code()
        .ifPresent(
            code -> {
              solutions.forEach(
                  (language, fingerprints) -> {
                    if (code.shareOf(fingerprints) > MOST_OF_A_SOLUTION) {
                      notes.add(
                          "It has "
                              + Math.round(100 * code.shareOf(fingerprints))
                              + "% of the public "
                              + language
                              + " solution.");
                    }
                  });
              List<String> twins =
                  namesByDigest.getOrDefault(code.digest(), List.of()).stream()
                      .filter(name -> !name.equals(marked.handIn().name()))
                      .toList();
              if (!twins.isEmpty()) {
                notes.add(
                    "Its code is identical to that of "
                        + twins.stream().limit(TWINS_NAMED).collect(joining("; "))
                        + (twins.size() > TWINS_NAMED
                            ? " and " + (twins.size() - TWINS_NAMED) + " more."
                            : "."));
              }
            });
    return notes;
  }
}
