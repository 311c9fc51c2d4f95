package crossword.testkit.seeded;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The grid of {@code pets.csv} with other words. They repeat their letters just where CAT, COW and
 * TOAD do, so one letter stands for another throughout a script. None is part of a frame's words.
 */
record Pets(List<String> answers, List<String> questions) {
  private static final List<Pets> ALL =
      Stream.of(
              "cat,cow,toad,It purrs,It moos,It croaks",
              "jam,joy,moat,It goes on toast,Delight,It guards a keep",
              "wag,wok,goat,What tails do,A deep pan,It bleats",
              "jab,jog,boat,A quick punch,A slow run,It floats",
              "yam,yew,meat,A sweet root,A tree for bows,A butcher sells it",
              "ham,hog,moat,It goes with eggs,It grunts,It guards a keep",
              "bag,boy,goal,It holds shopping,A young man,A striker wants one",
              "pal,peg,leaf,A friend,It holds washing,It falls in autumn")
          .map(line -> List.of(line.split(",", -1)))
          .map(parts -> new Pets(parts.subList(0, 3), parts.subList(3, 6)))
          .toList();

  private static final Pets WRITTEN = ALL.get(0);
  private static final Pattern WORD_OR_LETTER =
      Pattern.compile("\\b(?i:cat|cow|toad)\\b|(?<=\")[CATOWD](?=\")");

  static Pets of(long seed) {
    return seed == SeededScript.AS_WRITTEN
        ? WRITTEN
        : new Dice(seed, "pets").oneOf(ALL.subList(1, ALL.size()));
  }

  String csv() {
    return putInto("ACROSS,,\n1,cat,It purrs\nDOWN,,\n1,cow,It moos\n2,toad,It croaks\n");
  }

  String putInto(String script) {
    String text =
        WORD_OR_LETTER
            .matcher(script)
            .replaceAll(word -> word.group().chars().mapToObj(this::letterFor).collect(joining()));
    for (int i = 0; i < questions.size(); i++) {
      text = text.replace(WRITTEN.questions.get(i), questions.get(i));
    }
    return text;
  }

  private String letterFor(int letter) {
    int place = String.join("", WRITTEN.answers).indexOf(Character.toLowerCase(letter));
    String other = String.join("", answers).substring(place, place + 1);
    return Character.isUpperCase(letter) ? other.toUpperCase(Locale.ROOT) : other;
  }
}
