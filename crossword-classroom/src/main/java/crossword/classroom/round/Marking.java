package crossword.classroom.round;

import crossword.protocol.ServerFrame;
import crossword.puzzle.Answer;
import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.puzzle.NearMiss;
import crossword.puzzle.Puzzle;
import crossword.server.game.Move;
import crossword.server.game.Rules;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a hosted game's moves are worth, and what they teach. It reads only the journal's records.
 */
public final class Marking {
  private static final int GUESSES_REVIEWED = 5;

  private Marking() {}

  /** Returns the points for an entry that was solved after this many hints, whoever took them. */
  static int worth(int hints, Rules rules) {
    return rules.graded() ? Math.max(1, 3 - hints) : 1;
  }

  static ServerFrame.Result marked(ServerFrame.Result plain, StoredGame game) {
    Puzzle puzzle = game.saved().puzzle();
    Label label = new Label(plain.number(), plain.direction());
    Integer points = null;
    String near = null;
    if (plain.correct()) {
      long hints =
          game.moves().filter(played -> played.move().equals(new Move.Hint(label))).count();
      points = worth((int) hints, game.saved().rules());
    } else {
      Answer answer = puzzle.entries().get(puzzle.indexOf(label)).answer();
      near =
          NearMiss.of(plain.answer(), answer, puzzle.language())
              .map(NearMiss::toString)
              .orElse(null);
    }
    return new ServerFrame.Result(
        plain.player(),
        plain.turn(),
        plain.direction(),
        plain.number(),
        plain.answer(),
        plain.correct(),
        plain.letters(),
        points,
        near);
  }

  /** Returns every entry that a player did not solve unaided at the first try. */
  static ServerFrame.Review wordsToLearn(StoredGame game, String player) {
    Map<Label, List<Change.MovePlayed>> moves =
        game.moves().collect(Collectors.groupingBy(played -> played.move().label()));
    List<ServerFrame.Review.Word> words = new ArrayList<>();
    for (Entry entry : game.saved().puzzle().entries()) {
      List<Change.MovePlayed> onEntry = moves.getOrDefault(entry.label(), List.of());
      List<Change.MovePlayed> own =
          onEntry.stream().filter(played -> played.player().equals(player)).toList();
      boolean hinted = onEntry.stream().anyMatch(played -> played.move() instanceof Move.Hint);
      if (hinted || own.isEmpty() || own.get(0).verdict() != Verdict.CORRECT) {
        words.add(
            new ServerFrame.Review.Word(
                entry.label().number(),
                entry.label().direction(),
                entry.answer().text(),
                latestGuesses(own)));
      }
    }
    return new ServerFrame.Review(words);
  }

  private static List<String> latestGuesses(List<Change.MovePlayed> moves) {
    List<String> typed =
        moves.stream()
            .flatMap(
                played ->
                    played.move() instanceof Move.Guess guess
                        ? Stream.of(guess.text())
                        : Stream.empty())
            .distinct()
            .toList();
    return typed.subList(Math.max(0, typed.size() - GUESSES_REVIEWED), typed.size());
  }
}
