package crossword.classroom.round;

import java.util.List;

/** Teams are named after colours. The pages give each name its colour and its mark. */
public final class TeamNames {
  private static final List<String> COLOURS =
      List.of(
          "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink", "Brown", "Grey",
          "Lime", "Navy");

  private TeamNames() {}

  /** {@code index} counts from 0. */
  public static String of(int index) {
    int lap = index / COLOURS.size();
    return COLOURS.get(index % COLOURS.size()) + " team" + (lap == 0 ? "" : " " + (lap + 1));
  }
}
