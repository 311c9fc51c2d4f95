package crossword.puzzle.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches the boards of a numbered file exhaustively, within a budget. It finds the rare boards
 * that annealing cannot reach, where two words lie side by side until later ones cross both.
 *
 * <p>Every piece (a word, or two with the same number) is put down crossing an earlier one. While
 * two letters touch with no word through both, the only moves are those that cover them. Otherwise
 * it branches on the piece with fewest places: each of those places, then none of them. A place
 * that has failed stays barred below that point, so no board is visited twice.
 *
 * <p>With {@code sideBySide}, letters may touch for good; places that touch least come first.
 */
final class Backtracker {
  private record Spot(int piece, int square, int touches) {
    long key() {
      return (long) piece << 32 | square;
    }
  }

  /** Steps ignore the length of words, so the letters that are compared have a limit too. */
  private static final long MOST_LETTERS = 600_000_000L;

  private final Words words;
  private final boolean sideBySide;
  private final int side;
  private final int[] letter;

  /** For each direction and square, the word through it plus one. */
  private final int[][] owner;

  private final boolean[] isStart;
  private final int[] start;
  private final Deque<Integer> placed = new ArrayDeque<>();
  private final Set<Long> barred = new HashSet<>();
  private Placement best;
  private int bestCount;
  private long steps;
  private long lettersLeft = MOST_LETTERS;

  Backtracker(Words words, boolean sideBySide) {
    this.words = words;
    this.sideBySide = sideBySide;
    side = 2 * words.gridSide();
    letter = new int[side * side];
    owner = new int[2][side * side];
    isStart = new boolean[side * side];
    start = new int[words.count];
    best = new Placement(words.count);
  }

  /** Returns a complete placement or, failing that, the fullest that it saw. */
  Placement find(long budget) {
    steps = budget;
    int first =
        IntStream.range(0, words.count)
            .boxed()
            .max(Comparator.comparingInt(this::reach))
            .orElseThrow();
    put(first, side / 2 * side + side / 2);
    extend();
    return best;
  }

  /** Counts the words that a word could cross. */
  private int reach(int word) {
    BitSet own = new BitSet();
    Arrays.stream(words.letters[word]).forEach(own::set);
    return (int)
        IntStream.range(0, words.count)
            .filter(
                other ->
                    words.direction[other] != words.direction[word]
                        && Arrays.stream(words.letters[other]).anyMatch(own::get))
            .count();
  }

  private int stride(int way) {
    return way == Words.ACROSS ? 1 : side;
  }

  private boolean extend() {
    List<Spot> moves = sideBySide ? null : coverings();
    boolean forced = moves != null;
    if (!forced && placed.size() > bestCount) {
      bestCount = placed.size();
      best = new Placement(words.count);
      placed.forEach(
          word -> best.set(word, words.direction[word], start[word] / side, start[word] % side));
    }
    List<Spot> tried = new ArrayList<>();
    while (bestCount < words.count && steps > 0 && lettersLeft > 0) {
      moves = moves != null ? moves : fewestPlaces();
      for (Spot spot : moves) {
        if (lettersLeft <= 0) {
          break;
        }
        put(spot.piece(), spot.square());
        if (extend()) {
          return true;
        }
        lift(spot.piece());
        if (barred.add(spot.key())) {
          tried.add(spot);
        }
      }
      if (forced || moves.isEmpty()) {
        break;
      }
      moves = null;
    }
    tried.forEach(spot -> barred.remove(spot.key()));
    return bestCount == words.count;
  }

  /** Returns the ways to cover the tightest pair of touching letters, or null if none touch. */
  private @Nullable List<Spot> coverings() {
    List<Spot> fewest = null;
    for (int word : placed) {
      int way = 1 - words.direction[word];
      for (int i = 0; i < words.length(word); i++) {
        int square = start[word] + i * stride(1 - way);
        steps--;
        if (letter[square + stride(way)] != 0 && owner[way][square] == 0) {
          List<Spot> spots = new ArrayList<>();
          for (int other = 0; other < words.count; other++) {
            if (start[other] == 0 && words.direction[other] == way) {
              addSpots(other, square, spots);
            }
          }
          fewest = fewest == null || spots.size() < fewest.size() ? spots : fewest;
        }
      }
    }
    return fewest;
  }

  private List<Spot> fewestPlaces() {
    List<Spot> fewest = List.of();
    for (int word = 0; word < words.count && fewest.size() != 1; word++) {
      if (start[word] != 0 || lettersLeft <= 0) {
        continue;
      }
      List<Spot> spots = new ArrayList<>();
      for (int other : placed) {
        for (int i = 0;
            words.direction[other] != words.direction[word] && i < words.length(other);
            i++) {
          addSpots(word, start[other] + i * stride(words.direction[other]), spots);
        }
      }
      if (!spots.isEmpty() && (fewest.isEmpty() || spots.size() < fewest.size())) {
        fewest = spots;
      }
    }
    return fewest.stream().distinct().sorted(Comparator.comparingInt(Spot::touches)).toList();
  }

  /** Adds each place at which the word passes through the square. */
  private void addSpots(int word, int square, List<Spot> spots) {
    if (lettersLeft <= 0) {
      return;
    }
    int partner = words.partner[word];
    steps--;
    lettersLeft -= words.length(word);
    for (int i = 0; i < words.length(word); i++) {
      if (words.letters[word][i] == letter[square]) {
        int at = square - i * stride(words.direction[word]);
        int touches = touches(word, at);
        int more = partner == Words.NONE || touches < 0 ? 0 : touches(partner, at);
        Spot spot = new Spot(Math.max(word, partner), at, touches + more);
        if (touches >= 0 && more >= 0 && !barred.contains(spot.key())) {
          spots.add(spot);
        }
      }
    }
  }

  /** Counts the letters that a word would touch without crossing, or -1 if it cannot lie there. */
  private int touches(int word, int at) {
    int way = words.direction[word];
    int along = stride(way);
    int beside = stride(1 - way);
    int margin = words.longest + 1;
    steps--;
    if (Math.min(at / side, at % side) < margin
        || Math.max(at / side, at % side) >= side - margin
        || isStart[at]) {
      return -1;
    }
    // Touching end to end makes a longer false word, which no later crossing can mend.
    int endToEnd =
        (letter[at - along] != 0 ? 1 : 0) + (letter[at + words.length(word) * along] != 0 ? 1 : 0);
    lettersLeft -= 4;
    int touches = 0;
    for (int i = 0, square = at; i < words.length(word); i++, square += along) {
      lettersLeft -= 2;
      if (letter[square] == 0) {
        touches += (letter[square - beside] != 0 ? 1 : 0) + (letter[square + beside] != 0 ? 1 : 0);
        endToEnd +=
            (owner[1 - way][square - beside] | owner[1 - way][square + beside]) != 0 ? 1 : 0;
      } else if (letter[square] != words.letters[word][i] || owner[way][square] != 0) {
        return -1;
      }
    }
    return endToEnd > 0 && !sideBySide ? -1 : touches + 10 * endToEnd;
  }

  private void put(int piece, int at) {
    isStart[at] = true;
    for (int word : wordsOf(piece)) {
      start[word] = at;
      placed.push(word);
      for (int i = 0, way = words.direction[word]; i < words.length(word); i++) {
        letter[at + i * stride(way)] = words.letters[word][i];
        owner[way][at + i * stride(way)] = word + 1;
      }
    }
  }

  private void lift(int piece) {
    isStart[start[piece]] = false;
    for (int word : wordsOf(piece)) {
      for (int i = 0, way = words.direction[word]; i < words.length(word); i++) {
        int square = start[word] + i * stride(way);
        owner[way][square] = 0;
        letter[square] = owner[1 - way][square] == 0 ? 0 : letter[square];
      }
      start[word] = 0;
      placed.pop();
    }
  }

  private int[] wordsOf(int piece) {
    return words.partner[piece] == Words.NONE
        ? new int[] {piece}
        : new int[] {piece, words.partner[piece]};
  }
}
