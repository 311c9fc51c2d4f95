package crossword.classroom.room;

import crossword.classroom.round.Match;
import crossword.classroom.round.Round;
import crossword.puzzle.Remarks;
import crossword.server.journal.Change;
import crossword.server.journal.StoredGame;
import crossword.server.journal.StoredRoom;
import crossword.server.room.RoomContext;
import crossword.server.room.RoomDirectory;
import crossword.server.seat.Player;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The host's side of the hosted room. Any thread may call it. */
public final class Host {
  private final HostedRoom room;

  private Host(HostedRoom room) {
    this.room = room;
  }

  /** Makes this a server of one hosted room: the stored one if there is one, or else a new one. */
  public static Host install(
      RoomContext context, RoomDirectory directory, List<StoredRoom> stored) {
    Optional<StoredRoom> kept =
        stored.stream().filter(each -> ClassSettings.of(each.saved()).isPresent()).findFirst();
    Change.RoomSaved saved =
        kept.map(StoredRoom::saved)
            .orElseGet(
                () ->
                    new Change.RoomSaved(
                        context.journal().nextId(),
                        directory.newCode(),
                        null,
                        ClassSettings.FIRST.details(),
                        List.of()));
    HostedRoom room = new HostedRoom(context, directory, saved);
    kept.ifPresent(room::restore);
    directory.addCode(saved.code(), room);
    directory.setEntrance(room);
    return new Host(room);
  }

  /**
   * Carries out a command, and returns the room as it is once that is stored. A refusal is an
   * {@link IllegalArgumentException} with words for the host.
   */
  public CompletableFuture<HostView> run(HostCommand command) {
    return room.ask(
        () -> {
          apply(command, room.hostedClass());
          return HostView.of(room.code(), room.hostedClass());
        });
  }

  public CompletableFuture<HostView> view() {
    return room.ask(() -> HostView.of(room.code(), room.hostedClass()));
  }

  /** Returns the id of the current class's room in the journal. */
  public CompletableFuture<Long> classId() {
    return room.ask(() -> room.hostedClass().id());
  }

  /** Returns the current class's latest round as it is now; empty before its first. */
  public CompletableFuture<List<StoredGame>> latestGames() {
    return room.ask(
        () ->
            room.hostedClass().round().stream()
                .flatMap(round -> round.games().stream())
                .map(
                    game -> new StoredGame(game.saved(), game.endedAt(), List.copyOf(game.turns())))
                .toList());
  }

  private void apply(HostCommand command, HostedClass hosted) {
    if (command instanceof HostCommand.SetMode set) {
      hosted.changeSeating(settings -> settings.withMode(set.mode()));
    } else if (command instanceof HostCommand.SetTeams set) {
      hosted.changeSeating(settings -> settings.withTeams(set.count()));
    } else if (command instanceof HostCommand.SetGroup set) {
      hosted.changeSeating(settings -> settings.withGroup(set.size()));
    } else if (command instanceof HostCommand.SetRotating set) {
      hosted.changeNextRound(settings -> settings.withRotating(set.rotating()));
    } else if (command instanceof HostCommand.SetMinutes set) {
      hosted.setMinutes(set.minutes());
    } else if (command instanceof HostCommand.AllowHints set) {
      room.allowHints(set.allowed());
    } else if (command instanceof HostCommand.Lock lock) {
      hosted.setLocked(lock.locked());
    } else if (command instanceof HostCommand.Regroup regroup) {
      hosted.shuffle(regroup.seed());
    } else if (command instanceof HostCommand.Move move) {
      hosted.move(player(hosted, move.player()), move.group() - 1);
    } else if (command instanceof HostCommand.SetTurnSeconds set) {
      hosted.changeNextRound(settings -> settings.withTurnSeconds(set.seconds()));
    } else if (command instanceof HostCommand.NameClass name) {
      room.nameClass(name.name());
    } else if (command instanceof HostCommand.RenameClass rename) {
      room.renameClass(rename.id(), rename.name());
    } else if (command instanceof HostCommand.UsePuzzle use) {
      hosted.setPuzzle(use.puzzle());
    } else if (command instanceof HostCommand.Start) {
      room.startRound();
    } else if (command instanceof HostCommand.StartByItself plan) {
      room.startByItself(plan);
    } else if (command instanceof HostCommand.ClearIfOld) {
      if (hosted.isOld()) {
        room.clear();
      }
    } else if (command instanceof HostCommand.Pause) {
      hosted.setPaused(true);
    } else if (command instanceof HostCommand.Resume) {
      hosted.setPaused(false);
    } else if (command instanceof HostCommand.Skip skip) {
      Stream<Match> matches =
          skip.player() == null
              ? hosted.round().stream().flatMap(Round::matches)
              : hosted.matchOf(player(hosted, skip.player())).stream();
      matches.forEach(match -> match.game().skip());
    } else if (command instanceof HostCommand.End) {
      room.endRound();
    } else if (command instanceof HostCommand.Remove remove) {
      room.remove(player(hosted, remove.player()));
    } else if (command instanceof HostCommand.Restore restore) {
      hosted.readmit(restore.player());
    } else if (command instanceof HostCommand.Release release) {
      hosted.roster().setReleased(player(hosted, release.player()), release.released());
      hosted.save();
    } else if (command instanceof HostCommand.DeleteClass delete) {
      room.deleteClass(delete.id());
    } else if (command instanceof HostCommand.Clear) {
      room.clear();
    } else {
      throw new IllegalStateException("No case for " + command);
    }
  }

  private static Player player(HostedClass hosted, String name) {
    return hosted
        .roster()
        .named(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException("Nobody here is called " + Remarks.quote(name) + "."));
  }
}
