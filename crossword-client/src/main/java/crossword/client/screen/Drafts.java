package crossword.client.screen;

import crossword.protocol.Direction;
import crossword.protocol.ServerFrame;
import crossword.runtime.net.Limits;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the player has typed for each entry and not yet sent. */
final class Drafts {
  private record Label(int number, Direction direction) {}

  private final Map<Label, String> texts = new HashMap<>();

  private static Label labelOf(ServerFrame.Board.Clue clue) {
    return new Label(clue.number(), clue.direction());
  }

  String of(ServerFrame.Board.Clue clue) {
    return texts.getOrDefault(labelOf(clue), "");
  }

  void set(ServerFrame.Board.Clue clue, String text) {
    texts.put(labelOf(clue), text);
  }

  void type(ServerFrame.Board.Clue clue, String more) {
    if (of(clue).length() < Limits.GUESS_CHARACTERS) {
      set(clue, of(clue) + more);
    }
  }

  void erase(ServerFrame.Board.Clue clue) {
    String text = of(clue);
    set(clue, text.isEmpty() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1)));
  }

  /** Returns the letter that a draft has for each square, or none if squares hold several. */
  List<String> letters(ServerFrame.Board.Clue clue) {
    if (clue.letterCount() != null) {
      return List.of();
    }
    return Normalizer.normalize(of(clue), Normalizer.Form.NFC)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .limit(clue.length())
        .mapToObj(Character::toString)
        .toList();
  }
}
