package crossword.classroom.round;

import static java.util.stream.Collectors.groupingBy;

import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How one question went, over all the tables of a round. */
public record Difficulty(
    String entry, String question, int wrong, int hints, int solved, int tables) {
  /** Lists first the questions that fewest tables solved, and among those the most missed. */
  public static List<Difficulty> hardestFirst(List<StoredGame> round) {
    Map<Label, List<Verdict>> verdicts =
        round.stream()
            .flatMap(StoredGame::moves)
            .collect(
                groupingBy(
                    played -> played.move().label(),
                    Collectors.mapping(Change.MovePlayed::verdict, Collectors.toList())));
    return round.get(0).saved().puzzle().entries().stream()
        .map(entry -> of(entry, verdicts.getOrDefault(entry.label(), List.of()), round.size()))
        .sorted(
            Comparator.comparingInt(Difficulty::solved)
                .thenComparingInt(each -> -each.wrong() - each.hints()))
        .toList();
  }

  private static Difficulty of(Entry entry, List<Verdict> verdicts, int tables) {
    int wrong = Collections.frequency(verdicts, Verdict.WRONG);
    int solved = Collections.frequency(verdicts, Verdict.CORRECT);
    return new Difficulty(
        entry.label().toString(),
        entry.question(),
        wrong,
        verdicts.size() - wrong - solved,
        solved,
        tables);
  }
}
