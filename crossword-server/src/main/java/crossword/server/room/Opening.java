package crossword.server.room;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Puzzle;
import crossword.runtime.net.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * The start of a room: its first visitor picks the number of players, and then a puzzle is found.
 * Whoever comes meanwhile waits.
 */
final class Opening {
  private final OpenRoom room;
  private final Visitor opener;
  private final List<Visitor> waiting = new ArrayList<>();
  private final Alarm patience;
  private int needed;
  private boolean over;

  Opening(OpenRoom room, Visitor opener) {
    this.room = room;
    this.opener = opener;
    patience = new Alarm(room.loop);
  }

  void start() {
    room.present.add(opener);
    room.log.out("Connection from " + opener.address());
    patience.set(
        Limits.TO_JOIN,
        () ->
            opener.reply(
                ErrorCode.TIMEOUT.frame(
                    "No number of players came within "
                        + Limits.TO_JOIN.toSeconds()
                        + " seconds.")));
    if (opener.join.players() == null) {
      room.outbox.send(opener, ServerFrame.Prompt.players(room.rooms.house.maxPlayers()));
    } else {
      answer(opener, opener.join);
    }
  }

  void answer(Visitor visitor, ClientFrame.Join join) {
    int most = room.rooms.house.maxPlayers();
    Integer players = join.players();
    if (!visitor.equals(opener) || needed > 0) {
      room.outbox.send(visitor, Room.alreadyJoined());
    } else if (players == null || players < 1 || players > most) {
      room.outbox.send(
          opener,
          ErrorCode.BAD_PLAYERS.frame("The number of players must be from 1 to " + most + "."));
    } else {
      opener.join =
          new ClientFrame.Join(
              join.name() != null ? join.name() : opener.join.name(),
              players,
              null,
              null,
              null,
              join.deltas() != null ? join.deltas() : opener.join.deltas(),
              null);
      load(players);
    }
  }

  private void load(int players) {
    patience.cancel();
    needed = players;
    room.log.out("Number of players: " + players);
    if (players > 1) {
      room.log.out("Waiting for player 2.");
    }
    room.log.out("Reading random game file.");
    room.rooms.setFilling(room, hasSpace());
    room.rooms
        .puzzles
        .pick()
        .whenComplete((puzzle, fault) -> room.loop.execute(() -> loaded(puzzle, fault)));
  }

  private void loaded(@Nullable Puzzle puzzle, @Nullable Throwable fault) {
    if (over) {
      return;
    }
    if (puzzle == null) {
      Throwable cause = fault instanceof CompletionException ? fault.getCause() : fault;
      String why = cause == null ? "No puzzle was found." : String.valueOf(cause.getMessage());
      room.log.err(why);
      opener.reply(ErrorCode.NO_PUZZLE.frame(why));
      return;
    }
    room.log.out("File read successfully.");
    room.opened(puzzle, needed, opener);
    finish();
  }

  /** Returns false if the visitor would be one too many. */
  boolean queue(Visitor visitor) {
    if (!visitor.watches() && !hasSpace()) {
      return false;
    }
    waiting.add(visitor);
    room.present.add(visitor);
    room.rooms.setFilling(room, hasSpace());
    return true;
  }

  private boolean hasSpace() {
    return needed == 0
        || 1 + waiting.stream().filter(visitor -> !visitor.watches()).count() < needed;
  }

  void parted(Visitor visitor) {
    if (visitor.equals(opener)) {
      room.present.removeAll(new HashSet<>(waiting));
      room.close();
      finish();
    } else if (waiting.remove(visitor)) {
      room.rooms.setFilling(room, hasSpace());
    }
  }

  /** Lets those who waited try again, in order: for a seat here, or to open the next room. */
  private void finish() {
    over = true;
    patience.cancel();
    for (Visitor visitor : waiting) {
      room.present.remove(visitor);
      room.admit(visitor);
    }
  }
}
