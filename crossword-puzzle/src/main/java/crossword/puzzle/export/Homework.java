package crossword.puzzle.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.RawValue;
import crossword.protocol.FrameJson;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.runtime.files.Resources;
import crossword.runtime.text.Digests;
import crossword.runtime.text.SafeText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jsoup.nodes.Entities;

/** A puzzle as one page that plays offline. The answers are inside it. */
public final class Homework {
  private static final List<String> STYLES = List.of("style.css", "grid.css", "solver.css");

  private static final String NOTICE =
      "/* This page holds htm (Copyright 2018 Google Inc., Apache License 2.0) and Preact:\n\n"
          + Resources.text(Homework.class, "/META-INF/licenses/preact/LICENSE")
          + "*/\n";

  private static final Pattern SLOT = Pattern.compile("<!-- (\\w+) -->");

  private Homework() {}

  public static String html(Puzzle puzzle) {
    String script = NOTICE + JoinedScript.of("homework.js");
    // With no "<" in it, no question can end the script.
    String data = data(puzzle).replace("<", "\\u003c");
    Map<String, String> slots =
        Map.of(
            "style",
                "<style>"
                    + STYLES.stream().map(JoinedScript::page).collect(joining("\n"))
                    + "</style>",
            "puzzle", "<script id=\"puzzle\" type=\"application/json\">" + data + "</script>",
            "script", "<script type=\"module\">" + script + "</script>");
    return SLOT.matcher(JoinedScript.page("homework.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
  }

  /** Returns the page as a SCORM 1.2 package, which reports its mark to a system such as Moodle. */
  public static byte[] scorm(Puzzle puzzle) throws IOException {
    String title =
        Entities.escape(
            SafeText.of(requireNonNullElse(puzzle.heading().title(), "Crossword"))
                .replace('\u00A0', ' '));
    String manifest =
        Resources.text(Homework.class, "imsmanifest.xml")
            .replace("{id}", id(puzzle))
            .replace("{title}", title);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("imsmanifest.xml"));
      zip.write(manifest.getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("index.html"));
      zip.write(html(puzzle).getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static String data(Puzzle puzzle) {
    return new ObjectMapper()
        .createObjectNode()
        .put("id", id(puzzle))
        .put("language", requireNonNullElse(puzzle.language().tag(), ""))
        .put("accents", Objects.toString(puzzle.language().accents(), ""))
        .putRawValue(
            "board", new RawValue(new String(FrameJson.write(BoardFrame.empty(puzzle)), UTF_8)))
        .put("sealed", sealed(puzzle))
        .toString();
  }

  /** Names the board, so that a pupil's progress on one is never shown on another. */
  private static String id(Puzzle puzzle) {
    return Digests.sha256(FrameJson.write(BoardFrame.withAnswers(puzzle))).substring(0, 16);
  }

  /** Keeps the answers from a glance at the page's source, and no more: the page has the key. */
  private static String sealed(Puzzle puzzle) {
    byte[] bytes =
        new ObjectMapper()
            .valueToTree(puzzle.entries().stream().map(Entry::answer).toList())
            .toString()
            .getBytes(UTF_8);
    String key = id(puzzle);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bytes[i] ^ key.charAt(i % key.length()));
    }
    return Base64.getEncoder().encodeToString(bytes);
  }
}
