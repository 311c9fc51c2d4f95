package course;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The seats of one game. Players count from 1. Only the room's thread uses it. */
final class Table {
  private record Seat(Connection client, String name) {}

  private final List<Seat> seats = new ArrayList<>();
  private final int needed;

  Table(int needed) {
    this.needed = needed;
  }

  /** An empty name stands for "Player N", where N may still change. */
  void seat(Connection client, String name) {
    seats.add(new Seat(client, name));
  }

  void unseat(Connection client) {
    seats.removeIf(seat -> seat.client() == client);
  }

  List<Connection> clients() {
    return seats.stream().map(Seat::client).toList();
  }

  boolean isFull() {
    return seats.size() == needed;
  }

  boolean isAbandoned() {
    return clients().stream().allMatch(Connection::isClosed);
  }

  /** Returns the next player who is still connected. */
  int after(int player) {
    int next = player % seats.size() + 1;
    return seats.get(next - 1).client().isClosed() && !isAbandoned() ? after(next) : next;
  }

  void broadcast(JsonNode frame) {
    clients().forEach(client -> client.send(frame));
  }

  /** {@code solvers} has a player's number once for each of their right answers. */
  ArrayNode roster(Collection<Integer> solvers) {
    ArrayNode lines = Frames.JSON.createArrayNode();
    for (Seat seat : seats) {
      int player = lines.size() + 1;
      lines
          .addObject()
          .put("player", player)
          .put("name", seat.name().isEmpty() ? "Player " + player : seat.name())
          .put("connected", !seat.client().isClosed())
          .put("correct", Collections.frequency(solvers, player));
    }
    return lines;
  }

  void sendLobby() {
    for (int you = 1; you <= seats.size(); you++) {
      seats
          .get(you - 1)
          .client()
          .send(
              Frames.of("LOBBY")
                  .put("room", "MAIN")
                  .put("you", you)
                  .put("needed", needed)
                  .set("players", roster(List.of())));
    }
  }
}
