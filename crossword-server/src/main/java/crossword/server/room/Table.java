package crossword.server.room;

import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The seats of one game and its spectators: everyone who hears its frames. */
final class Table {
  /** A seat holds one player, or a team with a name. */
  record Seat(@Nullable String team, List<Player> members) {
    static Seat of(Player player) {
      return new Seat(null, List.of(player));
    }
  }

  final List<Seat> seats = new ArrayList<>();
  final List<Visitor> spectators = new ArrayList<>();
  private final Outbox outbox;

  Table(Outbox outbox) {
    this.outbox = outbox;
  }

  String name(int number) {
    Seat seat = seats.get(number - 1);
    return seat.team() != null ? seat.team() : seat.members().get(0).nameAt(number);
  }

  List<String> names() {
    return IntStream.rangeClosed(1, seats.size()).mapToObj(this::name).toList();
  }

  /** Returns a player's seat number, or 0. */
  int seatOf(Player player) {
    return IntStream.range(0, seats.size())
            .filter(i -> seats.get(i).members().contains(player))
            .findFirst()
            .orElse(-1)
        + 1;
  }

  boolean isTeam(int number) {
    return seats.get(number - 1).team() != null;
  }

  boolean connected(int number) {
    for (Player member : seats.get(number - 1).members()) {
      if (member.connected()) {
        return true;
      }
    }
    return false;
  }

  boolean anyConnected() {
    return IntStream.rangeClosed(1, seats.size()).anyMatch(this::connected);
  }

  boolean expectedBack(int number) {
    return seats.get(number - 1).members().stream().anyMatch(member -> member.expectedBack);
  }

  void forEachVisitor(Consumer<Visitor> action) {
    for (Seat seat : seats) {
      for (Player member : seat.members()) {
        if (member.visitor != null) {
          action.accept(member.visitor);
        }
      }
    }
    spectators.forEach(action);
  }

  /** Sends a frame to everyone, encoded once. */
  void tell(ServerFrame frame) {
    byte[] bytes = FrameJson.write(frame);
    forEachVisitor(visitor -> outbox.send(visitor, bytes));
  }

  List<ServerFrame.Lobby.Seat> roster(IntUnaryOperator points, boolean addresses) {
    return IntStream.rangeClosed(1, seats.size())
        .mapToObj(
            number -> {
              List<Player> members = seats.get(number - 1).members();
              return new ServerFrame.Lobby.Seat(
                  number,
                  name(number),
                  connected(number),
                  points.applyAsInt(number),
                  addresses ? members.get(0).address : null,
                  isTeam(number)
                      ? members.stream()
                          .filter(member -> !member.left)
                          .map(member -> member.nameAt(number))
                          .toList()
                      : null);
            })
        .toList();
  }
}
