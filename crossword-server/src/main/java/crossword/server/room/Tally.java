package crossword.server.room;

import static java.util.Objects.requireNonNull;

import crossword.protocol.ServerFrame;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.server.journal.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a round stands: its ranking, and how each question went. */
record Tally(Mode mode, Puzzle puzzle, List<Match> matches) {
  /** A line of the standings, and the players whose line it is. */
  record Ranked(ServerFrame.Standings.Leader line, List<Player> members) {}

  /**
   * Ranks by points and, in a race, then by fewest hints and by time. Those who have left are not
   * shown.
   */
  List<Ranked> standings() {
    record Score(Match match, int seat, Standing standing) {}
    Comparator<Score> order =
        mode == Mode.RACE
            ? Comparator.comparing(Score::standing)
            : Comparator.comparingInt(score -> -score.standing().points());
    List<Score> scores =
        matches.stream()
            .flatMap(
                match ->
                    IntStream.rangeClosed(1, match.table.seats.size())
                        .filter(match::occupied)
                        .mapToObj(seat -> new Score(match, seat, match.standing(seat))))
            .sorted(order)
            .toList();
    List<Ranked> ranked = new ArrayList<>();
    for (int i = 0; i < scores.size(); i++) {
      Score score = scores.get(i);
      int rank =
          i > 0 && order.compare(scores.get(i - 1), score) == 0
              ? ranked.get(i - 1).line().rank()
              : i + 1;
      ranked.add(
          new Ranked(
              new ServerFrame.Standings.Leader(
                  rank,
                  score.match().table.name(score.seat()),
                  score.standing().points(),
                  score.standing().hints(),
                  (int) (score.standing().millis() / 1000)),
              score.match().table.seats.get(score.seat() - 1).members()));
    }
    return ranked;
  }

  /** Lists the questions that fewest tables solved first, and among those the most missed. */
  List<HostView.Difficulty> hardest() {
    Map<List<Object>, Long> counts =
        matches.stream()
            .flatMap(match -> match.moves.stream())
            .filter(turn -> turn.move() != null)
            .collect(
                Collectors.groupingBy(
                    turn -> List.of(requireNonNull(turn.move()).label(), turn.verdict()),
                    Collectors.counting()));
    ToIntBiFunction<Entry, String> count =
        (entry, verdict) -> counts.getOrDefault(List.of(entry.label(), verdict), 0L).intValue();
    return puzzle.entries().stream()
        .map(
            entry ->
                new HostView.Difficulty(
                    entry.label().toString(),
                    entry.question(),
                    count.applyAsInt(entry, "wrong"),
                    count.applyAsInt(entry, "hint"),
                    count.applyAsInt(entry, "correct"),
                    matches.size()))
        .sorted(
            Comparator.comparingInt(HostView.Difficulty::solved)
                .thenComparingInt(each -> -each.wrong() - each.hints()))
        .toList();
  }
}
