package crossword.puzzle.layout;

import java.util.SplittableRandom;

/**
 * Takes part of a board away, so that what stays is still legal and in one piece: a few
 * neighbouring words or one whole edge, and whatever comes loose with them. It can put all back.
 */
final class Ruin {
  private static final int MOST_LOOSE = 12;
  private static final int MOST_NEIGHBOURS = 4;
  private static final int STEPS_PER_EDGE = 16;

  final int[] lifted;
  int count;

  private final Words words;
  private final BitGrid grid;
  private final SplittableRandom random;
  private final int[][] was;

  /** Words that crossed a lifted one. Every remaining piece of the board holds one of them. */
  private final int[] frayed;

  private int frayedCount;
  private final int[] queue;
  private final int[] visited;
  private int visit;

  Ruin(Words words, BitGrid grid, SplittableRandom random) {
    this.words = words;
    this.grid = grid;
    this.random = random;
    lifted = new int[words.count];
    was = new int[3][words.count];
    frayed = new int[words.squares];
    queue = new int[words.count];
    visited = new int[words.count];
  }

  /** Returns false if too much would come loose; the caller then calls {@link #undo}. */
  boolean strike() {
    count = 0;
    frayedCount = 0;
    if (random.nextInt(STEPS_PER_EDGE) == 0) {
      liftEdge();
    } else {
      liftNeighbours();
    }
    return liftLoose();
  }

  void undo() {
    for (int i = 0; i < count; i++) {
      grid.put(lifted[i], was[0][i], was[1][i], was[2][i]);
    }
  }

  /** Returns the sprawl of the lifted words, where they lay. */
  double sprawl(BoardScore boardScore) {
    double sprawl = 0;
    for (int i = 0; i < count; i++) {
      sprawl += boardScore.sprawl(words.length(lifted[i]), was[1][i], was[2][i]);
    }
    return sprawl;
  }

  private void liftEdge() {
    int way = random.nextInt(2);
    int line = random.nextBoolean() ? grid.low(way) : grid.high(way);
    for (int position = grid.low(1 - way), last = grid.high(1 - way);
        position <= last;
        position++) {
      lift(grid.wordAt(way, line, position));
      lift(grid.wordCrossing(way, line, position));
    }
  }

  private void liftNeighbours() {
    int word;
    do {
      word = random.nextInt(words.count);
    } while (!grid.placement.has(word));
    int way = grid.placement.direction[word];
    int line = grid.line(word);
    int position = grid.start(word) + random.nextInt(words.length(word));
    lift(word);
    int wanted = 1 + random.nextInt(MOST_NEIGHBOURS);
    for (int tries = 0; count < wanted && tries < 12; tries++) {
      int nearLine = Math.max(0, Math.min(grid.side - 1, line + random.nextInt(7) - 3));
      int nearPosition = Math.max(0, Math.min(grid.side - 1, position + random.nextInt(7) - 3));
      lift(
          random.nextBoolean()
              ? grid.wordAt(way, nearLine, nearPosition)
              : grid.wordCrossing(way, nearLine, nearPosition));
    }
  }

  private void lift(int word) {
    if (word == Words.NONE || !grid.placement.has(word)) {
      return;
    }
    int way = grid.placement.direction[word];
    int line = grid.line(word);
    int start = grid.start(word);
    was[0][count] = way;
    was[1][count] = line;
    was[2][count] = start;
    lifted[count++] = word;
    grid.lift(word);
    boolean previousStays = false;
    for (int i = 0; i < words.length(word); i++) {
      int crossing = grid.wordCrossing(way, line, start + i);
      if (crossing != Words.NONE && previousStays) {
        // Two letters left side by side would be a false word.
        lift(crossing);
        previousStays = false;
      } else {
        previousStays = crossing != Words.NONE;
        if (previousStays) {
          frayed[frayedCount++] = crossing;
        }
      }
    }
    lift(words.partner[word]);
  }

  /**
   * Explores from each frayed word. A piece that ends within a few words is loose. Of the pieces
   * that go on, there may be only one.
   */
  private boolean liftLoose() {
    int most = Math.min(MOST_LOOSE, (words.count - count) / 2);
    int kept = Words.NONE;
    int before = visit;
    for (int i = 0; i < frayedCount; i++) {
      int word = frayed[i];
      if (!grid.placement.has(word) || visited[word] > before) {
        continue;
      }
      int size = explore(word, before, kept == Words.NONE ? most : words.count);
      if (size < 0) {
        continue;
      }
      if (size <= most) {
        for (int j = 0; j < size; j++) {
          lift(queue[j]);
        }
      } else if (kept == Words.NONE) {
        kept = word;
      } else {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the size of a word's piece, more than {@code enough}, or -1 on meeting the kept piece.
   */
  private int explore(int from, int before, int enough) {
    visit++;
    visited[from] = visit;
    queue[0] = from;
    int size = 1;
    for (int next = 0; next < size && size <= enough; next++) {
      int word = queue[next];
      int way = grid.placement.direction[word];
      int line = grid.line(word);
      for (int position = grid.start(word), end = position + words.length(word);
          position < end;
          position++) {
        int crossing = grid.wordCrossing(way, line, position);
        if (crossing != Words.NONE && visited[crossing] != visit) {
          if (visited[crossing] > before) {
            return -1;
          }
          visited[crossing] = visit;
          queue[size++] = crossing;
        }
      }
    }
    return size;
  }
}
