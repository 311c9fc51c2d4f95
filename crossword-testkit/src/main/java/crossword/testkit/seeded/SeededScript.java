package crossword.testkit.seeded;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One of the course's scripts, for one seed.
 *
 * @param puzzle the CSV file that its server is given, or nothing if that is the one that it names
 */
public record SeededScript(String text, Optional<String> puzzle) {
  /** With this seed, a script that has a file is run as it is written. */
  public static final long AS_WRITTEN = 0;

  /** Makes a script that has no file. The course's pages say what each name checks. */
  public static SeededScript generated(String name, long seed) {
    Dice dice = new Dice(seed, name);
    ScriptText script = new ScriptText();
    if (name.equals("any-server")) {
      new ClientScript(
              dice,
              script.step("for clients").step("game crossword"),
              new RandomPuzzle(dice, 14, 9))
          .anyServer();
      return new SeededScript(script.toString(), Optional.empty());
    }
    script.step("puzzle puzzle.csv");
    String puzzle = Pets.of(seed).csv();
    switch (name) {
      case "any-echo" -> new FramingScripts(dice, script).anyEcho();
      case "any-cut" -> new FramingScripts(dice, script).anyCut();
      case "any-burst" -> new FramingScripts(dice, script).anyBurst();
      case "any-letter" -> new FramingScripts(dice, script).anyLetter();
      case "at-the-limit" -> new FramingScripts(dice, script).atTheLimit();
      case "a-crowd" -> new ConnectionScripts(dice, script).aCrowd();
      case "rude-endings" -> new ConnectionScripts(dice, script).rudeEndings();
      case "any-length" -> new FramingScripts(dice, script).anyLength();
      case "any-junk" -> new JunkScript(dice, script).anyJunk();
      case "any-lobby" -> puzzle = played(dice, script, 15, RoomScripts::anyLobby);
      case "any-guess" -> puzzle = played(dice, script, 13, RoomScripts::anyGuess);
      case "any-game" -> puzzle = played(dice, script, dice.between(5, 6), RoomScripts::anyGame);
      case "long-life" -> puzzle = played(dice, script, 4, RoomScripts::longLife);
      default -> throw new IllegalArgumentException("There is no generated script " + name + ".");
    }
    return new SeededScript(script.toString(), Optional.of(puzzle));
  }

  private static String played(
      Dice dice, ScriptText script, int words, Consumer<RoomScripts> game) {
    RandomPuzzle puzzle = new RandomPuzzle(dice, words, 150);
    game.accept(new RoomScripts(dice, script, puzzle));
    return puzzle.csv();
  }

  /** Varies a script that has a file, as its comments ask. Each line keeps its number. */
  public static SeededScript varied(String name, String text, long seed) {
    String withChecks = text.replaceAll("(?m)^# in the course: ", "");
    return new SeededScript(
        seed == AS_WRITTEN ? withChecks : Variation.of(withChecks, new Dice(seed, name)),
        Optional.empty());
  }

  /** Gives a script for {@code pets.csv} the same grid with this seed's words. */
  public SeededScript withOtherPets(long seed) {
    Pets pets = Pets.of(seed);
    return new SeededScript(pets.putInto(text), Optional.of(pets.csv()));
  }

  /** Returns a stage's scripts in this seed's order. */
  public static <T> List<T> ordered(List<T> scripts, int stage, long seed) {
    return seed == AS_WRITTEN ? scripts : new Dice(seed, "stage " + stage).shuffled(scripts);
  }
}
