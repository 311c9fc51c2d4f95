package crossword.classroom.report;

import static java.util.Objects.requireNonNullElse;

import crossword.classroom.round.Ranking;
import crossword.puzzle.Entry;
import crossword.puzzle.Puzzle;
import crossword.server.game.Move;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredRoom;
import crossword.server.journal.StoredSeat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The two downloads. Each is a header, and then rows for one round after another. */
public enum ResultSheet {
  /**
   * A row for each player, and in a team for each member. Rank, points and seconds are the seat's,
   * or those of a group that played together.
   */
  BY_PLAYER("seat,player,correct,wrong,hints,winner,ended,class,rank,points,seconds,status"),
  /** A row for each guess and each hint. */
  BY_GUESS("turn,time,player,entry,question,answer,guess,result,class");

  private final String columns;

  ResultSheet(String columns) {
    this.columns = "game,room,round,started,title," + columns;
  }

  public List<Object> header() {
    return List.of((Object[]) columns.split(",", -1));
  }

  public List<List<Object>> rows(StoredRoom round) {
    Ranking ranking = Ranking.of(round.games());
    String className = ResultList.className(round);
    List<List<Object>> rows = new ArrayList<>();
    for (StoredGame game : round.games()) {
      Change.GameSaved saved = game.saved();
      List<Object> start =
          List.of(
              saved.id(),
              round.saved().code(),
              saved.round(),
              ResultList.time(saved.startedAt()),
              requireNonNullElse(saved.puzzle().heading().title(), ""));
      for (List<Object> rest :
          this == BY_PLAYER ? players(game, ranking, className) : guesses(game, className)) {
        rows.add(Stream.concat(start.stream(), rest.stream()).toList());
      }
    }
    return rows;
  }

  private static List<List<Object>> players(StoredGame game, Ranking ranking, String className) {
    List<List<Object>> rows = new ArrayList<>();
    for (int seat = 1; seat <= game.saved().seats().size(); seat++) {
      int number = seat;
      Ranking.Line line = ranking.lineOf(game.saved().id(), seat);
      for (StoredSeat.Member member : game.saved().seats().get(seat - 1).members()) {
        List<String> own =
            game.moves()
                .filter(played -> played.seat() == number && played.player().equals(member.name()))
                .map(ResultSheet::result)
                .toList();
        boolean counts = member.status() != StoredSeat.Status.REMOVED;
        rows.add(
            List.of(
                line.name(),
                member.name(),
                Collections.frequency(own, "correct"),
                Collections.frequency(own, "wrong"),
                Collections.frequency(own, "hint"),
                counts && ranking.wins(line) ? "yes" : "no",
                game.endedAt() != null ? "yes" : "no",
                className,
                counts ? line.rank() : "",
                line.points(),
                line.seconds(),
                member.status().toString()));
      }
    }
    return rows;
  }

  private static List<List<Object>> guesses(StoredGame game, String className) {
    Puzzle puzzle = game.saved().puzzle();
    return game.moves()
        .map(
            played -> {
              Entry entry = puzzle.entries().get(puzzle.indexOf(played.move().label()));
              return List.<Object>of(
                  played.turn(),
                  ResultList.time(played.at()),
                  played.player(),
                  entry.label().toString(),
                  entry.question(),
                  entry.answer().text(),
                  played.move() instanceof Move.Guess guess ? guess.text() : "",
                  result(played),
                  className);
            })
        .toList();
  }

  private static String result(Change.MovePlayed played) {
    return switch (played.verdict()) {
      case CORRECT -> "correct";
      case WRONG -> "wrong";
      case HINT, CLOSING_HINT -> "hint";
    };
  }
}
