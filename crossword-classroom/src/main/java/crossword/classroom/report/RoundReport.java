package crossword.classroom.report;

import static java.util.stream.Collectors.groupingBy;

import crossword.classroom.round.Ranking;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.server.game.Move;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredSeat;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How each pupil did on each word of a round. Those whom the host removed are left out.
 *
 * @param words hardest first
 * @param pupils by name
 */
public record RoundReport(
    List<Word> words, List<Pupil> pupils, List<ServerFrame.Standings.Leader> standings) {
  private static final int SPELLINGS_LISTED = 3;

  /** How one pupil did on one word. */
  public enum Result {
    FIRST_TRY,
    AFTER_ERRORS,
    /** They took a hint on it, or solved it after someone at their board had. */
    HINTED,
    MISSED,
    /** Someone else at their board solved it before they tried it. */
    BY_ANOTHER,
    /** They have not got it yet, and still can. */
    OPEN
  }

  /**
   * {@code entry} is its place in the puzzle, and {@code weak} counts the pupils who missed it or
   * had a hint.
   */
  public record Word(
      int entry, String answer, String question, int weak, List<Spelling> spellings) {}

  /** A wrong guess, and how many pupils made it. */
  public record Spelling(String typed, int pupils) {}

  /**
   * {@code results} are in the order of the words. In a team, the rank and the points are the
   * team's.
   */
  public record Pupil(String name, int rank, int points, List<Result> results) {}

  /** One pupil, and all the moves at their board. */
  private record Attempt(
      String name, Ranking.Line line, boolean over, Map<Label, List<Change.MovePlayed>> moves) {
    List<Change.MovePlayed> movesOn(Entry entry) {
      return moves.getOrDefault(entry.label(), List.of());
    }

    List<Change.MovePlayed> ownMovesOn(Entry entry) {
      return movesOn(entry).stream().filter(move -> move.player().equals(name)).toList();
    }

    Result resultOn(Entry entry) {
      List<Verdict> all = movesOn(entry).stream().map(Change.MovePlayed::verdict).toList();
      List<Verdict> own = ownMovesOn(entry).stream().map(Change.MovePlayed::verdict).toList();
      if (own.contains(Verdict.CORRECT)) {
        return all.contains(Verdict.HINT)
            ? Result.HINTED
            : own.size() > 1 ? Result.AFTER_ERRORS : Result.FIRST_TRY;
      } else if (own.contains(Verdict.HINT) || own.contains(Verdict.CLOSING_HINT)) {
        return Result.HINTED;
      } else if (!over && all.stream().noneMatch(Verdict::finishesEntry)) {
        return Result.OPEN;
      }
      return own.isEmpty() && all.contains(Verdict.CORRECT) ? Result.BY_ANOTHER : Result.MISSED;
    }
  }

  public static RoundReport of(List<StoredGame> round) {
    Ranking ranking = Ranking.of(round);
    List<Attempt> attempts =
        round.stream()
            .flatMap(game -> attempts(game, ranking))
            .sorted(
                Comparator.comparing(Attempt::name, java.text.Collator.getInstance(Locale.ROOT)))
            .toList();
    List<Entry> entries = round.isEmpty() ? List.of() : round.get(0).saved().puzzle().entries();
    List<Word> words =
        IntStream.range(0, entries.size())
            .mapToObj(index -> word(index, entries.get(index), attempts))
            .sorted(Comparator.comparingInt(word -> -word.weak()))
            .toList();
    return new RoundReport(
        words,
        attempts.stream()
            .map(
                attempt ->
                    new Pupil(
                        attempt.name(),
                        attempt.line().rank(),
                        attempt.line().points(),
                        words.stream()
                            .map(word -> attempt.resultOn(entries.get(word.entry())))
                            .toList()))
            .toList(),
        ranking.ranked().stream().map(Ranking.Line::leader).toList());
  }

  private static Stream<Attempt> attempts(StoredGame game, Ranking ranking) {
    Map<Label, List<Change.MovePlayed>> moves =
        game.moves().collect(groupingBy(played -> played.move().label()));
    List<StoredSeat> seats = game.saved().seats();
    return IntStream.range(0, seats.size())
        .boxed()
        .flatMap(
            i ->
                RoundSummary.pupilsOf(seats.get(i))
                    .map(
                        name ->
                            new Attempt(
                                name,
                                ranking.lineOf(game.saved().id(), i + 1),
                                game.endedAt() != null,
                                moves)));
  }

  private static Word word(int index, Entry entry, List<Attempt> attempts) {
    Map<String, Integer> spellings = new TreeMap<>();
    int weak = 0;
    for (Attempt attempt : attempts) {
      Result result = attempt.resultOn(entry);
      weak += result == Result.MISSED || result == Result.HINTED ? 1 : 0;
      attempt.ownMovesOn(entry).stream()
          .filter(played -> played.verdict() == Verdict.WRONG)
          .map(played -> ((Move.Guess) played.move()).text().strip().toLowerCase(Locale.ROOT))
          .distinct()
          .forEach(typed -> spellings.merge(typed, 1, Integer::sum));
    }
    return new Word(
        index,
        entry.answer().withBreaks(),
        entry.question(),
        weak,
        spellings.entrySet().stream()
            .map(each -> new Spelling(each.getKey(), each.getValue()))
            .sorted(Comparator.comparingInt(spelling -> -spelling.pupils()))
            .limit(SPELLINGS_LISTED)
            .toList());
  }
}
