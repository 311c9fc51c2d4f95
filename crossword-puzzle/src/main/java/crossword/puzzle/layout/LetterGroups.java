package crossword.puzzle.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts answers into the groups that shared letters could join up. */
final class LetterGroups {
  private LetterGroups() {}

  /** Returns each group's words in order, and the largest group first. */
  static List<List<Integer>> of(Words words) {
    Map<Integer, List<Integer>> holders = new HashMap<>();
    for (int word = 0; word < words.count; word++) {
      for (int letter : words.letters[word]) {
        holders
            .computeIfAbsent(key(letter, words.direction[word]), first -> new ArrayList<>())
            .add(word);
      }
    }
    BitSet grouped = new BitSet();
    List<List<Integer>> groups = new ArrayList<>();
    for (int first = 0; first < words.count; first = grouped.nextClearBit(first)) {
      List<Integer> group = new ArrayList<>(List.of(first));
      grouped.set(first);
      for (int i = 0; i < group.size(); i++) {
        int word = group.get(i);
        int crossing = words.numbered ? 1 - words.direction[word] : Words.NONE;
        for (int letter : words.letters[word]) {
          for (int other :
              requireNonNullElse(holders.remove(key(letter, crossing)), List.<Integer>of())) {
            if (!grouped.get(other)) {
              grouped.set(other);
              group.add(other);
            }
          }
        }
      }
      Collections.sort(group);
      groups.add(group);
    }
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    return groups;
  }

  private static int key(int letter, int direction) {
    return 2 * letter + Math.max(0, direction);
  }
}
