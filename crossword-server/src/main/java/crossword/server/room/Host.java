package crossword.server.room;

import crossword.protocol.ErrorCode;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Remarks;
import crossword.server.journal.Change;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a host can do to their room. Any thread may call it. Each answer comes once what it changed
 * is committed, and a refusal is an {@link IllegalArgumentException} with words for the host.
 */
public final class Host {
  private final HostedRoom room;

  Host(HostedRoom room) {
    this.room = room;
  }

  public long roomId() {
    return room.id;
  }

  private <T> CompletableFuture<T> ask(Supplier<T> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    room.loop.execute(
        () -> {
          try {
            T value = work.get();
            room.outbox.then(() -> answer.complete(value));
          } catch (IllegalArgumentException refusal) {
            answer.completeExceptionally(refusal);
          }
        });
    return answer;
  }

  public CompletableFuture<String> desk() {
    return ask(() -> room.desk);
  }

  /** Sets the puzzle of the next round, and keeps the state of the host's page with it. */
  public CompletableFuture<HostView> prepare(@Nullable Puzzle puzzle, String desk) {
    return ask(
        () -> {
          room.puzzle = puzzle;
          room.desk = desk;
          room.save(List.of());
          room.outbox.commit(List.of(new Change.DeskSaved(room.id, desk)));
          return HostView.of(room);
        });
  }

  public CompletableFuture<HostView> view() {
    return ask(() -> HostView.of(room));
  }

  /** Runs a command: mode, teams, timer, start, pause, resume, skip, end, remove or clear. */
  public CompletableFuture<HostView> command(String name, String value) {
    return ask(
        () -> {
          switch (name) {
            case "mode" -> saving(() -> room.hosting.mode = mode(value));
            case "teams" -> saving(() -> room.hosting.teams = number(value, 2, 6));
            case "timer" -> saving(() -> room.hosting.turnSeconds = number(value, 0, 3_600));
            case "start" -> start();
            case "pause", "resume" -> pause(name.equals("pause"));
            case "skip" ->
                (value.isEmpty()
                        ? matches()
                        : Stream.ofNullable(room.matchOf(player(value))).toList())
                    .forEach(match -> match.coordinator.pass("skipped"));
            case "end" -> saving(this::end);
            case "remove" -> remove(player(value));
            case "clear" -> saving(this::clear);
            default ->
                throw new IllegalArgumentException("A host cannot " + Remarks.quote(name) + ".");
          }
          return HostView.of(room);
        });
  }

  /**
   * Saves the room after a change. The other commands commit for themselves, before they announce
   * anything.
   */
  private void saving(Runnable change) {
    change.run();
    room.save(List.of());
  }

  private static Mode mode(String value) {
    return Arrays.stream(Mode.values())
        .filter(mode -> mode.toString().equals(value))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The modes are race, tables and teams."));
  }

  private static int number(String value, int least, int most) {
    if (!value.matches("\\d{1,4}")
        || Integer.parseInt(value) < least
        || Integer.parseInt(value) > most) {
      throw new IllegalArgumentException("Choose a number from " + least + " to " + most + ".");
    }
    return Integer.parseInt(value);
  }

  private List<Match> matches() {
    return room.round == null ? List.of() : room.round.matches;
  }

  private Player player(String name) {
    return room.staying()
        .filter(player -> name.equals(player.name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException("Nobody here is called " + Remarks.quote(name) + "."));
  }

  private void start() {
    Puzzle puzzle = room.puzzle;
    if (puzzle == null || room.playing() || room.staying().findAny().isEmpty()) {
      throw new IllegalArgumentException(
          room.playing()
              ? "A round is being played."
              : puzzle == null ? "Choose a puzzle first." : "Nobody has joined yet.");
    }
    end();
    room.players.removeIf(player -> player.left);
    Hosting hosting = room.hosting;
    hosting.playing = hosting.mode;
    Round round =
        new Round(
            room,
            hosting.mode,
            new Change.GameSaved(
                0, room.id, ++hosting.round, puzzle, List.of(), hosting.turnSeconds, 0));
    room.round = round;
    // Those who are here are dealt first, so that no table or team is left with only empty chairs.
    round.deal(
        room.staying().sorted(Comparator.comparing(player -> !player.connected())).toList(),
        hosting.teams);
    room.present.stream()
        .filter(visitor -> visitor.watches() && round.mode == Mode.TEAMS)
        .forEach(round.matches.get(0).table.spectators::add);
    room.save(round.matches);
    room.log.out("Round " + hosting.round + " begins.");
    for (Match match : round.matches) {
      match.table.forEachVisitor(visitor -> room.sendLobby(visitor, match));
      room.begin(match);
    }
  }

  private void pause(boolean on) {
    room.hosting.paused = on && room.playing();
    room.save(List.of());
    matches().forEach(match -> match.coordinator.pause(room.hosting.paused));
  }

  private void end() {
    room.hosting.paused = false;
    matches().forEach(Match::end);
    room.newsSoon();
  }

  private void remove(Player player) {
    room.hosting.removed.add(player.nameAt(0));
    Visitor visitor = player.visitor;
    player.left = true;
    player.expectedBack = false;
    room.save(List.of());
    if (visitor != null) {
      room.dismiss(
          visitor,
          ErrorCode.REMOVED.frame("The host removed you. You may join again under a new name."));
    }
    room.absent(player);
  }

  /** Empties the room for the next class. Its results stay in the data file. */
  private void clear() {
    end();
    room.present.forEach(room::forgetUnnamed);
    List.copyOf(room.present)
        .forEach(
            visitor ->
                room.dismiss(
                    visitor,
                    ErrorCode.REMOVED.frame(
                        "The host has closed the game. Thank you for playing.")));
    room.players.forEach(room.rooms::forget);
    room.players.clear();
    room.hosting.removed.clear();
    room.hosting.playing = null;
    room.round = null;
  }
}
