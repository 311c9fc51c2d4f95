package crossword.puzzle.layout;

import crossword.protocol.Direction;
import crossword.puzzle.Clue;
import crossword.puzzle.Label;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The answers as the searches see them: arrays of small numbers, one for each distinct square.
 *
 * <p>A word is its index in the list of clues. Direction 0 is across and 1 is down.
 */
final class Words {
  static final int ACROSS = 0;
  static final int DOWN = 1;
  static final int NONE = -1;

  final int count;
  final int[][] letters;

  /** Letters count from 1, so that 0 can be an empty square. */
  final int alphabet;

  final int squares;
  final int longest;
  final boolean numbered;
  final int[] number;

  /** The direction that the file gives each word, or {@link #NONE}. */
  final int[] direction;

  /** The word with the same number, which starts on the same square, or {@link #NONE}. */
  final int[] partner;

  Words(List<Clue> clues) {
    count = clues.size();
    letters = new int[count][];
    number = new int[count];
    direction = new int[count];
    partner = new int[count];
    Arrays.fill(direction, NONE);
    Arrays.fill(partner, NONE);
    Map<String, Integer> codes = new HashMap<>();
    Map<Integer, Integer> byNumber = new HashMap<>();
    for (int word = 0; word < count; word++) {
      letters[word] =
          clues.get(word).answer().squares().stream()
              .mapToInt(square -> codes.computeIfAbsent(square, fresh -> codes.size() + 1))
              .toArray();
      Label label = clues.get(word).label();
      if (label != null) {
        number[word] = label.number();
        direction[word] = label.direction() == Direction.ACROSS ? ACROSS : DOWN;
        Integer other = byNumber.put(label.number(), word);
        if (other != null) {
          partner[word] = other;
          partner[other] = word;
        }
      }
    }
    alphabet = codes.size() + 1;
    squares = Arrays.stream(letters).mapToInt(word -> word.length).sum();
    longest = Arrays.stream(letters).mapToInt(word -> word.length).max().orElse(0);
    numbered = !byNumber.isEmpty();
  }

  int length(int word) {
    return letters[word].length;
  }

  /** Returns the side of a working grid on which any sensible board of these words fits. */
  int gridSide() {
    return 3 * (int) Math.sqrt(squares) + 4 * longest + 8;
  }
}
