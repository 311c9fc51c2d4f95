package crossword.server.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Clue;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.puzzle.library.CheckReport;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle that a host is getting ready: their edits to the {@link Desk}, and what comes of them.
 */
final class Preparation {
  final Desk desk;
  private final PuzzleFolder shelf;
  @Nullable Puzzle puzzle;
  List<Clue> unplaced = List.of();
  JsonNode report = NullNode.getInstance();

  Preparation(Desk desk, PuzzleFolder shelf) {
    this.desk = desk;
    this.shelf = shelf;
  }

  /** Returns false if there is no edit of that name. */
  boolean edit(String name, String value, byte[] body) {
    switch (name) {
      case "upload" -> desk.put(value, body);
      case "pick" -> pick(value);
      case "swap" -> desk.swapped = !desk.swapped;
      case "language" -> desk.language = requireNonNullElse(Language.of(value).tag(), "");
      case "encoding" -> desk.encoding = encoding(value.strip());
      case "shuffle" ->
          desk.seed = value.matches("-?\\d{1,18}") ? Long.parseLong(value) : desk.seed + 1;
      case "without" -> unplaced.forEach(clue -> desk.without.add(clue.line()));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static String encoding(String name) {
    if (!name.isEmpty() && !(name.matches("\\w[\\w.:+-]*") && Charset.isSupported(name))) {
      throw new IllegalArgumentException(
          Remarks.quote(name) + " is not an encoding. Use one such as windows-1252 or GBK.");
    }
    return name;
  }

  private void pick(String name) {
    try {
      if (!shelf.names().contains(name)) {
        throw new IllegalArgumentException("There is no puzzle " + Remarks.quote(name) + ".");
      }
      desk.put(name, shelf.bytesOf(name));
    } catch (IOException | BadPuzzleException unreadable) {
      throw new IllegalArgumentException(unreadable.getMessage(), unreadable);
    }
  }

  void layOut() {
    puzzle = null;
    unplaced = List.of();
    try {
      if (!desk.name.isEmpty()) {
        LoadedPuzzle loaded = desk.load();
        puzzle = loaded.puzzle();
        report = CheckReport.ok(desk.name, loaded);
      }
    } catch (BadPuzzleException bad) {
      unplaced = bad.unplaced();
      report = CheckReport.failed(desk.name, bad.faults());
    }
  }
}
