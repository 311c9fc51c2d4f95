package crossword.classroom.round;

/** Groups of this size share a board, with no turns. Size 0 is one group of everyone. */
record TogetherSeating(int size) implements Seating {
  @Override
  public int groupsFor(int players) {
    return size == 0 ? 1 : (players + size - 1) / size;
  }
}
