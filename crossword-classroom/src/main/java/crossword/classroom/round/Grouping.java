package crossword.classroom.round;

import crossword.server.seat.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Who is to play with whom. Until the host shuffles or moves someone, players are dealt out like
 * cards. From then on everyone keeps their group, and a newcomer joins the smallest.
 *
 * @param chosen each name's group, counted from 0
 */
public record Grouping(Map<String, Integer> chosen) {
  public static final Grouping DEALT = new Grouping(Map.of());

  /** A group may be empty. */
  public List<List<Player>> groups(List<Player> players, RoundSettings settings) {
    Seating seating = settings.seating();
    // One newcomer is not enough for a new group.
    int count =
        chosen.isEmpty()
            ? seating.groupsFor(players.size())
            : Math.max(seating.groupsFor(players.size() - 1), Collections.max(chosen.values()) + 1);
    List<List<Player>> groups = Stream.<List<Player>>generate(ArrayList::new).limit(count).toList();
    List<Player> others = new ArrayList<>();
    for (Player player : players) {
      Integer group = chosen.get(player.nameAt(0));
      (group == null ? others : groups.get(group)).add(player);
    }
    // Those who are connected are dealt first, so that each group gets some of them.
    others.sort(Comparator.comparing(player -> !player.isConnected()));
    others.forEach(
        player -> Collections.min(groups, Comparator.comparingInt(List::size)).add(player));
    return groups;
  }

  public static Grouping shuffled(List<Player> players, RoundSettings settings, long seed) {
    List<Player> mixed = new ArrayList<>(players);
    Collections.shuffle(mixed, new Random(seed));
    return new Grouping(numbered(DEALT.groups(mixed, settings)));
  }

  /**
   * {@code group} counts from 0. Throws {@link IllegalArgumentException} if there is no such group.
   */
  public Grouping moving(Player player, int group, List<Player> players, RoundSettings settings) {
    List<List<Player>> groups = groups(players, settings);
    if (settings.mode() == Mode.RACE || group >= groups.size()) {
      throw new IllegalArgumentException("There is no group " + (group + 1) + ".");
    }
    Map<String, Integer> next = numbered(groups);
    next.put(player.nameAt(0), group);
    return new Grouping(next);
  }

  private static Map<String, Integer> numbered(List<List<Player>> groups) {
    Map<String, Integer> numbers = new TreeMap<>();
    for (int group = 0; group < groups.size(); group++) {
      for (Player member : groups.get(group)) {
        numbers.put(member.nameAt(0), group);
      }
    }
    return numbers;
  }
}
