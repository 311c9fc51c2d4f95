package crossword.classroom;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import crossword.classroom.report.ResultSheet;
import crossword.classroom.room.HostCommand;
import crossword.classroom.room.HostView;
import crossword.classroom.round.Mode;
import crossword.classroom.round.Ranking;
import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Entry;
import crossword.puzzle.Label;
import crossword.server.VirtualServer;
import crossword.server.game.Move;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.seat.Token;
import crossword.server.store.Archive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Seeded lessons in which pupils come, go and move while the host gives commands at random, commits
 * are late or fail, and the server is killed. -Dlessons=N plays more.
 */
class ClassSimulationTest {
  private static final List<String> NAMES = List.of("Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus");
  private static final int STEPS = 250;

  /** What happened at least once. A simulation in which nothing happens would prove nothing. */
  private final Set<String> seen = new HashSet<>();

  /** A pupil who believes only what the frames say. */
  private static final class Pupil {
    final String name;
    VirtualServer.Client client;
    String token;
    int turn = 1;
    boolean seated;
    ServerFrame.Standings standings;
    ServerFrame.Score score;

    Pupil(String name) {
      this.name = name;
    }

    boolean isHere() {
      return client != null && client.channel.isOpen();
    }
  }

  @Test
  @Timeout(value = 20, unit = TimeUnit.MINUTES)
  void everyViewOfAResultAgreesAndNothingAnnouncedIsLost(@TempDir Path folder) throws Exception {
    for (int seed = 0; seed < Integer.getInteger("lessons", 25); seed++) {
      Path data = folder.resolve(seed + ".db");
      try (VirtualClassroom room = new VirtualClassroom(data)) {
        new Lesson(room, new Random(seed)).play();
      } catch (AssertionError fault) {
        throw new AssertionError("seed " + seed, fault);
      }
      Files.delete(data);
    }

    assertThat(seen)
        .contains(
            "race won",
            "together won",
            "tables won",
            "teams won",
            "winner had left",
            "removed after scoring",
            "later class",
            "back with a token",
            "back by name",
            "failed commit",
            "kill");
  }

  private final class Lesson {
    private final VirtualClassroom room;
    private final Random random;
    private final List<Pupil> pupils = NAMES.stream().map(Pupil::new).toList();
    private final List<CompletableFuture<HostView>> commands = new ArrayList<>();

    /** The rows of each finished round, by its first game, as they were first seen. */
    private final Map<Long, List<String>> results = new HashMap<>();

    private int guesses;

    Lesson(VirtualClassroom room, Random random) {
      this.room = room;
      this.random = random;
    }

    void play() throws IOException {
      for (int step = 0; step < STEPS; step++) {
        int dice = random.nextInt(100);
        if (dice < 60) {
          pupilActs(pupils.get(random.nextInt(pupils.size())));
        } else if (dice < 78) {
          hostActs();
        } else if (dice < 85) {
          room.store.commitOne();
        } else if (dice < 88) {
          room.server.network.advance(Duration.ofSeconds(random.nextInt(20)));
        } else if (dice < 90) {
          breakDown(dice == 88);
        } else {
          compareViews();
          bringBackSomeoneWithARightToASeat();
        }
        if (random.nextInt(3) > 0) {
          room.commitAll();
        }
        listen();
      }
      compareViews();
      HostView before = room.view();
      room.restart();
      assertThat(room.view())
          .as("after a restart")
          .usingRecursiveComparison()
          .ignoringFields("people.connected", "groups", "played.secondsLeft")
          .isEqualTo(before);
    }

    private void pupilActs(Pupil pupil) {
      int dice = random.nextInt(20);
      if (!pupil.isHere()) {
        pupil.standings = null;
        pupil.score = null;
        pupil.client =
            room.server.join(
                pupil.token != null
                    ? "'token':'" + pupil.token + "'"
                    : "'name':'" + pupil.name + "'");
      } else if (dice == 0) {
        pupil.client.close();
      } else if (dice == 1) {
        pupil.token = null;
        pupil.client.send(new ClientFrame.Leave());
      } else {
        Entry entry = VirtualClassroom.PUZZLE.entries().get(random.nextInt(4));
        Label label = entry.label();
        // Spaces do not change a verdict, and make each guess unique.
        String text = (dice < 15 ? entry.answer().text() : "no") + " ".repeat(guesses++ % 190);
        pupil.client.send(
            dice < 5
                ? new ClientFrame.Hint(label.direction(), label.number(), pupil.turn, null)
                : new ClientFrame.Guess(label.direction(), label.number(), text, pupil.turn, null));
      }
    }

    private void hostActs() {
      String name = NAMES.get(random.nextInt(NAMES.size()));
      HostCommand command =
          switch (random.nextInt(41)) {
            case 37, 38 -> new HostCommand.Restore(name);
            case 39 -> new HostCommand.Release(name, true);
            case 40 -> new HostCommand.NameClass("Class " + name);
            case 30 -> new HostCommand.SetGroup(random.nextInt(4));
            case 31 -> new HostCommand.SetMinutes(random.nextInt(2));
            case 32 -> new HostCommand.AllowHints(random.nextInt(3) > 0);
            case 33 -> new HostCommand.SetRotating(random.nextBoolean());
            case 34 -> new HostCommand.Regroup(random.nextLong());
            case 35 -> new HostCommand.Move(name, 1 + random.nextInt(3));
            case 36 -> new HostCommand.Lock(random.nextInt(4) == 0);
            case 0, 1, 2, 3, 4 ->
                new HostCommand.SetMode(
                    List.of(Mode.values()).get(random.nextInt(Mode.values().length)));
            case 5 -> new HostCommand.SetTeams(2 + random.nextInt(3));
            case 6 -> new HostCommand.SetTurnSeconds(random.nextInt(2) * 10);
            case 7 -> new HostCommand.Pause();
            case 8, 9, 10 -> new HostCommand.Resume();
            case 11, 12 -> new HostCommand.Skip(random.nextBoolean() ? name : null);
            case 13, 14, 15, 16 -> new HostCommand.End();
            case 17, 18 -> new HostCommand.Remove(name);
            case 19 -> new HostCommand.Clear();
            default -> new HostCommand.Start();
          };
      commands.add(room.host.run(command));
      room.server.network.settle();
    }

    private void breakDown(boolean byFailedCommit) throws IOException {
      if (byFailedCommit && room.store.failAll()) {
        seen.add("failed commit");
        room.server.network.settle();
        listen();
        assertThat(pupils).as("after a failed commit").noneMatch(Pupil::isHere);
        assertThat(commands).allMatch(CompletableFuture::isDone);
      } else {
        seen.add("kill");
      }
      commands.clear();
      pupils.forEach(pupil -> pupil.client = null);
      room.restart();
    }

    private void listen() {
      pupils.stream()
          .filter(pupil -> pupil.client != null)
          .forEach(pupil -> pupil.client.frames().forEach(frame -> hear(pupil, frame)));
      assertThat(room.server.lines).noneMatch(line -> line.contains("failed"));
    }

    private void hear(Pupil pupil, ServerFrame frame) {
      if (frame instanceof ServerFrame.Lobby lobby) {
        pupil.token = lobby.token();
        pupil.seated = true;
        assertThat(room.store.committed)
            .as("a seat that was announced")
            .anyMatch(
                change -> change instanceof Change.RoomSaved saved && holds(saved, lobby.token()));
      } else if (frame instanceof ServerFrame.Prompt prompt) {
        pupil.turn = prompt.turn();
        pupil.score = null;
      } else if (frame instanceof ServerFrame.Result result) {
        assertThat(room.store.committed)
            .as("a result that was announced")
            .anyMatch(
                change -> change instanceof Change.MovePlayed played && matches(played, result));
      } else if (frame instanceof ServerFrame.Standings standings) {
        pupil.standings = standings;
      } else if (frame instanceof ServerFrame.Score score) {
        pupil.score = score;
      } else if (frame instanceof ServerFrame.Problem problem
          && Set.of("bad_token", "removed", "bad_name").contains(problem.code())) {
        pupil.token = null;
        pupil.client.close();
      }
    }

    private static boolean holds(Change.RoomSaved saved, String token) {
      return saved.players().stream()
          .anyMatch(player -> player.tokenHash().equals(Token.of(token).hash()));
    }

    private static boolean matches(Change.MovePlayed played, ServerFrame.Result result) {
      return played.seat() == result.player()
          && played
              .move()
              .equals(
                  new Move.Guess(new Label(result.number(), result.direction()), result.answer()))
          && result.correct() == (played.verdict() == Verdict.CORRECT);
    }

    private void compareViews() throws IOException {
      // A timer may end the round just now, so go on until its news has gone out too.
      for (String before = ""; !before.equals(room.view().phase()); ) {
        before = room.view().phase();
        room.settle();
      }
      listen();
      assertThat(commands).allMatch(CompletableFuture::isDone);
      checkThatNoFinishedRoundHasChanged();
      HostView view = room.view();
      List<CSVRecord> sheet = room.download();
      assertThat(sheet).allMatch(row -> row.get("class").equals(view.className()));
      assertThat(sheet.stream().map(row -> Integer.valueOf(row.get("round"))).distinct())
          .containsExactlyElementsOf(IntStream.rangeClosed(1, view.round()).boxed().toList());
      if (view.round() > 0) {
        List<CSVRecord> rows =
            sheet.stream().filter(row -> row.get("round").equals("" + view.round())).toList();
        compareSheet(view, rows);
        pupils.stream().filter(Pupil::isHere).forEach(pupil -> comparePhone(pupil, view, rows));
        noteWhatHappened(view, rows);
      }
    }

    private void bringBackSomeoneWithARightToASeat() {
      HostView view = room.view();
      Pupil pupil = pupils.get(random.nextInt(pupils.size()));
      Optional<HostView.Person> listed =
          view.people().stream().filter(person -> person.name().equals(pupil.name)).findFirst();
      boolean byName =
          view.leavers().contains(pupil.name)
              || view.letBackIn().contains(pupil.name)
              || listed.filter(HostView.Person::released).isPresent();
      if (pupil.isHere() || !(byName || (listed.isPresent() && pupil.token != null))) {
        return;
      }
      pupil.token = byName ? null : pupil.token;
      pupil.seated = false;
      pupilActs(pupil);
      room.commitAll();
      listen();
      assertThat(pupil.seated).as(pupil.name + " has a right to a seat").isTrue();
      seen.add(byName ? "back by name" : "back with a token");
    }

    /** Goes over every class, since a later one must not change an earlier one either. */
    private void checkThatNoFinishedRoundHasChanged() throws IOException {
      Archive.forEachRound(
          room.data,
          id -> true,
          round -> {
            if (Ranking.of(round.games()).over()) {
              List<String> rows =
                  ResultSheet.BY_PLAYER.rows(round).stream().map(Object::toString).toList();
              assertThat(results.computeIfAbsent(round.games().get(0).saved().id(), first -> rows))
                  .as("a finished round")
                  .isEqualTo(rows);
            }
          });
    }

    private void compareSheet(HostView view, List<CSVRecord> rows) {
      assertThat(rows.stream().map(row -> row.get("player")))
          .as("one attempt for each name")
          .doesNotHaveDuplicates()
          .isSubsetOf(NAMES);
      List<CSVRecord> counted =
          rows.stream().filter(row -> !row.get("status").equals("removed")).toList();
      assertThat(Set.copyOf(VirtualClassroom.columns(counted, "rank seat points seconds")))
          .isEqualTo(
              view.standings().stream()
                  .map(
                      line ->
                          line.rank()
                              + " "
                              + line.name()
                              + " "
                              + line.points()
                              + " "
                              + line.seconds())
                  .collect(toSet()));
      for (CSVRecord row : rows) {
        boolean removed = row.get("status").equals("removed");
        if (view.phase().equals("playing")) {
          assertThat(removed).isEqualTo(view.removed().contains(row.get("player")));
        }
        assertThat(row.get("winner").equals("yes"))
            .isEqualTo(!removed && view.winners().contains(row.get("seat")));
      }
    }

    private void comparePhone(Pupil pupil, HostView view, List<CSVRecord> rows) {
      boolean over = view.phase().equals("finished");
      assertThat(pupil.standings.leaders()).isEqualTo(view.standings());
      assertThat(pupil.standings.winners()).isEqualTo(over ? view.winners() : null);
      Optional<CSVRecord> own =
          rows.stream().filter(row -> row.get("player").equals(pupil.name)).findFirst();
      assertThat(pupil.standings.rank())
          .isEqualTo(
              own.map(row -> row.get("rank"))
                  .map(rank -> rank.isEmpty() ? null : Integer.valueOf(rank))
                  .orElse(null));
      if (over && own.isPresent()) {
        for (ServerFrame.Score.Line line : pupil.score.scores()) {
          assertThat(
                  rows.stream()
                      .filter(
                          row ->
                              row.get("seat").equals(line.name())
                                  || row.get("player").equals(line.name()))
                      .mapToInt(row -> Integer.parseInt(row.get("correct")))
                      .sum())
              .isEqualTo(line.correct());
        }
      }
    }

    private void noteWhatHappened(HostView view, List<CSVRecord> rows) {
      for (CSVRecord row : rows) {
        if (row.get("winner").equals("yes")) {
          seen.add(view.played().mode() + " won");
          seen.add("winner had " + row.get("status"));
        } else if (row.get("status").equals("removed") && !row.get("correct").equals("0")) {
          seen.add("removed after scoring");
        }
      }
      seen.add(view.className().equals("Class 1") ? "first class" : "later class");
    }
  }
}
