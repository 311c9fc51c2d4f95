package crossword.classroom.round;

/** Groups of three take turns. */
final class TablesSeating implements Seating {
  private static final int SEATS = 3;

  @Override
  public int groupsFor(int players) {
    return (players + SEATS - 1) / SEATS;
  }
}
