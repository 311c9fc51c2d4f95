package crossword.puzzle;

import crossword.protocol.Direction;

/** What players call an entry, such as "1 across". Across entries sort first. */
public record Label(int number, Direction direction) implements Comparable<Label> {
  @Override
  public int compareTo(Label other) {
    return direction == other.direction
        ? Integer.compare(number, other.number)
        : direction.compareTo(other.direction);
  }

  @Override
  public String toString() {
    return number + " " + direction;
  }
}
