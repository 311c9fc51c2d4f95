package crossword.arcade.wordgame;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The players in list order, and whose turn it is: null exactly when there are none. */
record Rota(List<String> names, @Nullable String turn) {
  static final Rota EMPTY = new Rota(List.of(), null);

  /** A newcomer goes to the head of the list, and the turn stays where it is. */
  Rota join(String name) {
    return new Rota(
        Stream.concat(Stream.of(name), names.stream()).toList(), requireNonNullElse(turn, name));
  }

  Rota pass() {
    return turn == null
        ? this
        : new Rota(names, names.get((names.indexOf(turn) + 1) % names.size()));
  }

  Rota leave(String name) {
    List<String> rest = names.stream().filter(other -> !other.equals(name)).toList();
    return rest.isEmpty() ? EMPTY : new Rota(rest, name.equals(turn) ? pass().turn : turn);
  }
}
