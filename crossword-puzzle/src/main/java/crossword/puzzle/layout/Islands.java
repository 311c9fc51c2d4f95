package crossword.puzzle.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts boards that do not cross each other onto one, in rows, with an empty square between any two.
 */
final class Islands {
  /** A rectangle of the grid that holds these words, from its top left square. */
  private record Island(List<Integer> members, int top, int left, int height, int width) {}

  private final Words words;
  private final Placement placement;
  private final List<Island> islands = new ArrayList<>();

  Islands(Words words) {
    this.words = words;
    placement = new Placement(words.count);
  }

  /** {@code found} has the group's words, counted from 0. Any that it lacks stand alone. */
  void add(List<Integer> group, Placement found) {
    List<Integer> crossing = new ArrayList<>();
    for (int i = 0; i < group.size(); i++) {
      if (found.has(i)) {
        placement.set(group.get(i), found.direction[i], found.row[i], found.column[i]);
        crossing.add(group.get(i));
      }
    }
    if (!crossing.isEmpty()) {
      islands.add(around(crossing));
    }
    for (int word : group) {
      if (!placement.has(word)) {
        // Words with the same number start on the same square.
        List<Integer> alone =
            words.partner[word] == Words.NONE ? List.of(word) : List.of(word, words.partner[word]);
        alone.forEach(
            each ->
                placement.set(each, words.numbered ? words.direction[each] : Words.ACROSS, 0, 0));
        islands.add(around(alone));
      }
    }
  }

  private Island around(List<Integer> members) {
    int top = members.stream().mapToInt(word -> placement.row[word]).min().orElseThrow();
    int left = members.stream().mapToInt(word -> placement.column[word]).min().orElseThrow();
    int bottom =
        members.stream()
            .mapToInt(word -> placement.row[word] + extent(word, Words.DOWN))
            .max()
            .orElseThrow();
    int right =
        members.stream()
            .mapToInt(word -> placement.column[word] + extent(word, Words.ACROSS))
            .max()
            .orElseThrow();
    return new Island(members, top, left, bottom - top, right - left);
  }

  private int extent(int word, int way) {
    return placement.direction[word] == way ? words.length(word) : 1;
  }

  /** Returns the words that are not on the first island. */
  List<Integer> strays() {
    return islands.stream().skip(1).flatMap(island -> island.members().stream()).sorted().toList();
  }

  Placement packed() {
    int area =
        islands.stream().mapToInt(island -> (island.width() + 1) * (island.height() + 1)).sum();
    int width = Math.max(islands.get(0).width(), (int) Math.sqrt(area));
    Placement packed = new Placement(words.count);
    int top = 0;
    int left = 0;
    int bottom = 0;
    for (Island island : islands) {
      if (left > 0 && left + island.width() > width) {
        top = bottom + 1;
        left = 0;
      }
      for (int word : island.members()) {
        packed.set(
            word,
            placement.direction[word],
            placement.row[word] - island.top() + top,
            placement.column[word] - island.left() + left);
      }
      left += island.width() + 1;
      bottom = Math.max(bottom, top + island.height());
    }
    return packed;
  }
}
