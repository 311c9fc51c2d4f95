package crossword.classroom.room;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import crossword.classroom.round.Grouping;
import crossword.classroom.round.Mode;
import crossword.classroom.round.RoundSettings;
import crossword.server.journal.Change;
import crossword.server.journal.RoomDetails;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the journal keeps about a class, besides its players and its games. The keys of {@link
 * #toMap} are part of the data format.
 *
 * @param number counts the classes of a data file, from 1
 * @param name as the host typed it, or empty
 * @param clock null unless a round with a time limit is being played
 */
public record ClassSettings(
    int number,
    String name,
    RoundSettings nextRound,
    Grouping grouping,
    boolean locked,
    boolean paused,
    @Nullable Clock clock,
    Admissions admissions) {
  static final ClassSettings FIRST = fresh(1, RoundSettings.DEFAULT);

  /** The round had this many milliseconds {@code left} at the time {@code at}. */
  record Clock(long left, long at) {
    Map<String, String> toMap() {
      return Map.of("clockLeft", String.valueOf(left), "clockAt", String.valueOf(at));
    }
  }

  static Change renaming(long classId, String name) {
    return new Change.SettingsChanged(classId, Map.of("className", name));
  }

  static ClassSettings fresh(int number, RoundSettings nextRound) {
    return new ClassSettings(
        number, "", nextRound, Grouping.DEALT, false, false, null, Admissions.none());
  }

  /** Returns nothing for a room that a player opened. */
  public static Optional<ClassSettings> of(Change.RoomSaved room) {
    return room.details() instanceof RoomDetails.PluggedIn hosted
        ? Optional.of(from(hosted.settings()))
        : Optional.empty();
  }

  /** A class of format 1 lacks some of the keys, and gets the defaults for those. */
  private static ClassSettings from(Map<String, String> stored) {
    Map<String, String> all = new HashMap<>(FIRST.toMap());
    all.putAll(stored);
    UnaryOperator<String> text = key -> all.getOrDefault(key, "");
    ToIntFunction<String> number = key -> Integer.parseInt(text.apply(key));
    Predicate<String> isSet = key -> Boolean.parseBoolean(text.apply(key));
    return new ClassSettings(
        number.applyAsInt("classNumber"),
        text.apply("className"),
        new RoundSettings(
            Mode.parse(text.apply("mode")),
            number.applyAsInt("teams"),
            number.applyAsInt("group"),
            number.applyAsInt("turnSeconds"),
            number.applyAsInt("minutes"),
            isSet.test("hints"),
            isSet.test("rotating")),
        new Grouping(
            text.apply("groups")
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(pair -> pair[1], pair -> Integer.valueOf(pair[0])))),
        isSet.test("locked"),
        isSet.test("paused"),
        all.containsKey("clockAt")
            ? new Clock(
                Long.parseLong(text.apply("clockLeft")), Long.parseLong(text.apply("clockAt")))
            : null,
        Admissions.read(text));
  }

  RoomDetails details() {
    return new RoomDetails.PluggedIn(toMap());
  }

  private Map<String, String> toMap() {
    Map<String, String> map = new TreeMap<>();
    BiConsumer<String, Object> put = (key, value) -> map.put(key, value.toString());
    put.accept("classNumber", number);
    put.accept("className", name);
    put.accept("mode", nextRound.mode());
    put.accept("teams", nextRound.teams());
    put.accept("group", nextRound.group());
    put.accept("turnSeconds", nextRound.turnSeconds());
    put.accept("minutes", nextRound.minutes());
    put.accept("hints", nextRound.hints());
    put.accept("rotating", nextRound.rotating());
    put.accept(
        "groups",
        grouping.chosen().entrySet().stream()
            .map(member -> member.getValue() + " " + member.getKey())
            .collect(joining("\n")));
    put.accept("locked", locked);
    put.accept("paused", paused);
    map.putAll(admissions.toMap());
    if (clock != null) {
      map.putAll(clock.toMap());
    }
    return map;
  }

  /** Returns the name that the host gave, or else one made from the number. */
  public String title() {
    return name.isEmpty() ? "Class " + number : name;
  }
}
