package crossword.classroom.report;

import crossword.classroom.room.ClassSettings;
import crossword.server.journal.Change;
import crossword.server.journal.StoredRoom;
import crossword.server.journal.StoredSeat;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of the list of hosted rounds. {@code started} is in milliseconds since 1970. */
public record RoundSummary(
    long classId, String className, int round, @Nullable String puzzle, long started, long pupils) {
  /** Returns those of a data file, newest first. */
  public static List<RoundSummary> allIn(Path data) throws IOException {
    List<RoundSummary> all = new ArrayList<>();
    Archive.forEachRound(
        data,
        room -> true,
        round -> {
          if (ClassSettings.of(round.saved()).isPresent()) {
            all.add(0, of(round));
          }
        });
    return all;
  }

  private static RoundSummary of(StoredRoom round) {
    Change.GameSaved first = round.games().get(0).saved();
    return new RoundSummary(
        first.room(),
        ResultList.className(round),
        first.round(),
        first.puzzle().heading().title(),
        first.startedAt(),
        round.games().stream()
            .flatMap(game -> game.saved().seats().stream())
            .flatMap(RoundSummary::pupilsOf)
            .count());
  }

  static Stream<String> pupilsOf(StoredSeat seat) {
    return seat.members().stream()
        .filter(member -> member.status() != StoredSeat.Status.REMOVED)
        .map(StoredSeat.Member::name);
  }
}
