package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A random word list, saved in a random dialect. */
record RandomList(Map<String, String> pairs, Charset charset, String text) {
  byte[] file() {
    return text.getBytes(charset);
  }

  private record Word(String written, String onGrid) {}

  private static final List<String> PLAIN =
      List.of(
          ("anchor badger candle dragon engine forest garden hammer island jacket kettle ladder magnet needle orange pepper rabbit saddle "
                  + "tunnel valley window yellow café naïve piñata Größe fenêtre Monday Paris Berlin ox up word term name French polish")
              .split(" "));
  private static final List<Word> AWKWARD =
      List.of(
          new Word("ice cream", "ICECREAM"),
          new Word("New York", "NEWYORK"),
          new Word("T-shirt", "TSHIRT"),
          new Word("der Hund", "DERHUND"),
          new Word("once upon a time", "ONCEUPONATIME"),
          new Word("sofa / couch", "SOFA"),
          new Word("rennen, laufen", "RENNEN"),
          new Word("cansado/a", "CANSADO"),
          new Word("(el) árbol", "ÁRBOL"),
          new Word("mit/kommen", "MITKOMMEN"),
          new Word("Yes, please!", "YESPLEASE"),
          new Word("o'clock", "OCLOCK"));
  private static final List<String> GLOSSES =
      List.of(
          "lumière maison chemin fleuve rocher nuage Abend Wiese Stuhl Brücke cuchara puerta"
              .split(" "));
  private static final List<String> SENTENCES =
      List.of(
          "It is found at sea",
          "A small, round thing",
          "Hint: it hums",
          "Old - and rare",
          "Red; often green",
          "Costs 1,000 or so",
          "What is it called?",
          "Say \"hello\" to it",
          "Half is 1/2",
          "2 + 2 = this",
          "It’s kept indoors",
          "to go away");
  private static final List<String> SIGNS =
      List.of(
          ",", ",", ";", "\t", "\t", "|", ", ", " - ", " – ", ": ", " = ", " -> ", "    ", " ::: ",
          "/////", "：");
  private static final List<List<String>> HEADERS =
      Stream.of(
              "Answer,Question",
              "word,definition",
              "Term,Meaning",
              "Front,Back",
              "English,French",
              "Eng,Fra",
              "HEADER1,HEADER2",
              "Wort,Hinweis")
          .map(names -> List.of(names.split(",")))
          .toList();

  static RandomList of(Random random) {
    String sign = oneOf(SIGNS, random);
    boolean glosses = random.nextInt(3) == 0;
    boolean markdown = sign.equals("|") && random.nextBoolean();
    Map<String, String> pairs = new HashMap<>();
    List<List<String>> rows = new ArrayList<>();
    for (int size = 4 + random.nextInt(12); pairs.size() < size; ) {
      String plain = oneOf(PLAIN, random);
      Word word =
          random.nextInt(8) == 0
              ? oneOf(AWKWARD, random)
              : new Word(plain, plain.toUpperCase(Locale.ROOT));
      String question = oneOf(glosses ? GLOSSES : SENTENCES, random);
      // Nobody types the separator into an answer, where no quotes can guard it.
      boolean typable = !sign.equals(", ") || !word.written().contains(",");
      if (typable && pairs.putIfAbsent(word.onGrid(), question) == null) {
        rows.add(List.of(word.written(), question));
      }
    }
    List<String> header = markdown || random.nextInt(3) == 0 ? oneOf(HEADERS, random) : null;
    if (header != null) {
      rows.add(0, header);
    }
    boolean questionFirst =
        HEADERS.get(0).equals(header) && sign.matches("[,;\t]") && random.nextBoolean();
    String padding = sign.matches("[,;\t]") && random.nextInt(5) == 0 ? sign + sign : "";
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      String line =
          cell(row.get(questionFirst ? 1 : 0), sign)
              + sign
              + cell(row.get(questionFirst ? 0 : 1), sign)
              + padding;
      lines.add(markdown ? "| " + line.replace("|", " | ") + " |" : line);
    }
    if (markdown) {
      lines.add(1, "|---|---|");
    }
    if (random.nextInt(6) == 0) {
      lines.add(1 + random.nextInt(lines.size()), padding);
    }
    if (random.nextInt(5) == 0) {
      lines.addAll(
          0,
          oneOf(
              List.of(
                  List.of("Unit 3"),
                  List.of("Words of the week", ""),
                  List.of("# My list"),
                  List.of("Spring term, week 2", "")),
              random));
    }
    String text = String.join(random.nextBoolean() ? "\n" : "\r\n", lines);
    Charset charset =
        Charset.forName(oneOf(List.of("UTF-8", "UTF-8", "windows-1252", "x-UTF-16LE-BOM"), random));
    return new RandomList(pairs, charset.newEncoder().canEncode(text) ? charset : UTF_8, text);
  }

  private static String cell(String text, String sign) {
    return sign.matches("[,;\t]") && (text.contains(sign) || text.contains("\""))
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }

  private static <T> T oneOf(List<T> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }
}
