package crossword.server.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One seat of a game and everyone who has sat in it: one player, or the members of a team. */
public record StoredSeat(String name, List<Member> members) {
  public record Member(String name, Status status) {}

  public enum Status {
    PLAYED,
    /** Gave up the seat before the end. */
    LEFT,
    REMOVED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Returns this seat with a member's status set. A new member is added at the end. */
  public StoredSeat with(String member, Status status) {
    List<Member> next = new ArrayList<>(members);
    int index = members.stream().map(Member::name).toList().indexOf(member);
    if (index < 0) {
      next.add(new Member(member, status));
    } else {
      next.set(index, new Member(member, status));
    }
    return new StoredSeat(name, List.copyOf(next));
  }
}
