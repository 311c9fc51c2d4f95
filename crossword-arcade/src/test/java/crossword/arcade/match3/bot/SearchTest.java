package crossword.arcade.match3.bot;

import static org.assertj.core.api.Assertions.assertThat;

import crossword.arcade.match3.Cells;
import crossword.arcade.match3.Definition;
import crossword.arcade.match3.Position;
import crossword.arcade.match3.Swap;
import crossword.arcade.match3.server.Contest;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static Position randomGame(
      Random random, int rows, int columns, int colours, int counters) {
    int supplyRows = 1 + random.nextInt(40);
    Cells supply =
        new Cells(
            supplyRows,
            columns,
            random.ints((long) supplyRows * columns, 0, colours).boxed().toList());
    return Position.start(
        new Definition(
            1,
            colours,
            supply,
            new Cells(
                rows,
                columns,
                random.ints((long) rows * columns, 0, counters + 1).boxed().toList())));
  }

  @Test
  void thePackedEngineAgreesWithThePlainOneOnAnyBoard() {
    for (int seed = 0; seed < 250; seed++) {
      Random random = new Random(seed);
      Position position =
          randomGame(
              random, 1 + random.nextInt(16), 1 + random.nextInt(9), 2 + random.nextInt(5), 15);
      PackedEngine engine = new PackedEngine(position.definition());
      long[] packed = engine.pack(position);
      int[] moves = new int[engine.mostMoves()];
      for (int step = 0; step < 5; step++) {
        int count = engine.legalMoves(packed, 0, moves);
        assertThat(Arrays.stream(moves, 0, count).mapToObj(PackedEngine::toSwap))
            .as("seed " + seed)
            .containsExactlyInAnyOrderElementsOf(position.legalMoves().toList());
        if (count > 0) {
          int move = moves[random.nextInt(count)];
          engine.play(packed, 0, move, packed, 0);
          position = position.play(PackedEngine.toSwap(move)).orElseThrow();
          assertThat(packed).as("seed " + seed).isEqualTo(engine.pack(position));
        }
      }
    }
  }

  @Test
  void aLineThatTheSearchCallsAWinIsOne() throws Exception {
    Position position = Contest.load(null);
    try (BeamSearch search = new BeamSearch(position.definition(), 2)) {
      BeamSearch.Line line = search.run(position, 500, 40);
      for (Swap swap : line.moves()) {
        position = position.play(swap).orElseThrow();
      }

      assertThat(line.wins()).isTrue();
      assertThat(position.won()).isTrue();
    }
  }

  @Test
  void aBoardTooLargeToPackStillGetsALegalMove() {
    Position position = randomGame(new Random(3), 18, 4, 6, 1);
    try (Planner planner = new Planner(position, 1, 0)) {
      assertThat(position.play(planner.move(0).orElseThrow())).contains(planner.position());
    }
  }
}
