package crossword.puzzle.format;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that people put above a list's columns. */
final class ColumnNames {
  private static final Pattern ANSWER =
      names(
          "answer|word|term|solution|entry|vocabulary|vocab|key ?word|词语|答案|respuesta|palabra|réponse|mot|antwort|wort|lösung|risposta|parola|resposta|palavra|ответ|слово");
  private static final Pattern QUESTION =
      names(
          "question|clue|definition|hint|meaning|what it means|提示|问题|description|pregunta|pista|definición|définition|indice|frage|hinweis|domanda|definizione|pergunta|dica|вопрос");

  /** These count only if no column has one of the names above. */
  private static final Pattern ALSO_ANSWER =
      names(
          "ans|wd|headword|phrase|expression|concept|lemma|vocabulary word|spelling word|término|vocabulario|terme|vocabulaire|begriff|vokabeln?|termine|termo|woord|ord|svar|sana|slovo|szó|antwoord|odpowiedź|odpověď|cevap|słowo|hasło|kelime|термин|单词|単語|단어|מילה|كلمة|الكلمة|λέξη");

  private static final Pattern ALSO_QUESTION =
      names(
          "defn?|ques|qn|transl?|translation|explanation|prompt|gloss|traducción|significado|traduction|signification|übersetzung|bedeutung|erklärung|traduzione|significato|tradução|definição|vraag|pytanie|otázka|soru|fråga|förklaring|översättning|oversættelse|překlad|jelentés|vertaling|betekenis|tłumaczenie|definicja|anlamı?|перевод|значение|определение|翻译|释义|意思|意味|뜻|תרגום|הגדרה|المعنى|معنى|الترجمة|μετάφραση");

  /** These make a header, but do not say which column is which. */
  private static final Pattern OTHER =
      names(
          "front|back|vorderseite|rückseite|recto|verso|anverso|reverso|country|capital|source|target|name|(?:side|column|field) ?\\w");

  private static final Pattern REMARK =
      names(
          "image(?: ?url)?|category|topic|theme|example(?: sentence)?|note|tag|type|level|lesson|unit|part of speech|no|nr|number|id|#|№");

  /** These often head a column, but are as often an entry. They are a reason to ask. */
  private static final Pattern MAY_HEAD =
      names(
          "function|role|job|use|purpose|symbol|formula|opposite|synonym|antonym|plural|singular|infinitive|past(?: tense)?|noun|verb|adjective|element|part|structure|organ|item|thing|person|event|date|year|place|city|state|nation|author|title|animal|sound|foreign|native|nomen|stadt|land");

  private static final Pattern OPTION =
      Pattern.compile("(?i)(?:\\p{L}+[ _]|option|choice)?[A-F]|\\p{L}{4,}[ _]?\\d");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ _]|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern ASIDE = Pattern.compile("(?<=\\S)(?: ?\\([^()]*+\\)){1,3}$");
  private static final int LONGEST_NAME = 100;

  private ColumnNames() {}

  private static Pattern names(String names) {
    return Pattern.compile(
        "(?iuU)\\W{0,3}(?:the |correct )?(?:" + names + ")(?:s|[ _]text)?[^\\w#]{0,3}");
  }

  static boolean nameBothColumns(List<String> cells) {
    return answer(cells) >= 0 && question(cells) >= 0;
  }

  /** Leaves out the names that could well be an entry, such as "concept" and "explanation". */
  static boolean plainlyNameBothColumns(List<String> cells) {
    return first(cells, ANSWER) >= 0 && first(cells, QUESTION) >= 0;
  }

  /** Returns a name of several words, such as "Key term", as the one word in it that we know. */
  static String essence(String cell) {
    List<String> words = List.of(BETWEEN_WORDS.split(bare(cell)));
    return words.size() > 3
            || !words.stream().allMatch(word -> word.matches("[\\p{L}-]*+"))
            || hasRole(cell)
            || first(words, OTHER, REMARK) >= 0
        ? cell
        : words.stream()
            .filter(ColumnNames::hasRole)
            .reduce((earlier, later) -> later)
            .orElse(cell);
  }

  static boolean hasRole(String cell) {
    return first(List.of(cell), ANSWER, QUESTION, ALSO_ANSWER, ALSO_QUESTION) == 0;
  }

  /** Returns the column that is named as the answers', or -1. */
  static int answer(List<String> cells) {
    return first(cells, ANSWER, ALSO_ANSWER);
  }

  static int question(List<String> cells) {
    return first(cells, QUESTION, ALSO_QUESTION);
  }

  private static int first(List<String> cells, Pattern... names) {
    return Stream.of(names)
        .flatMap(
            name ->
                IntStream.range(0, cells.size())
                    .filter(i -> name.matcher(bare(cells.get(i))).matches())
                    .boxed())
        .findFirst()
        .orElse(-1);
  }

  static boolean isName(String cell) {
    return hasRole(essence(cell)) || first(List.of(cell), OTHER, REMARK) == 0 || isLanguage(cell);
  }

  static boolean mayHead(String cell) {
    return first(List.of(cell), MAY_HEAD) == 0;
  }

  /** Returns whether it names one of a multiple-choice question's options. */
  static boolean isOption(String cell) {
    return OPTION.matcher(bare(cell)).matches();
  }

  /** Takes "Spanish word" too. */
  static boolean isLanguage(String cell) {
    List<String> words =
        Stream.of(BETWEEN_WORDS.split(bare(cell))).filter(word -> !hasRole(word)).toList();
    return words.size() == 1 && words.get(0).length() > 1 && LanguageNames.has(words.get(0));
  }

  /** As "HEADER1, HEADER2", "Side A, Side B" and "Q, A" are. */
  static boolean arePlaceholders(List<String> cells) {
    List<String> names = cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    String first = names.get(0);
    String stem = first.substring(0, Math.max(0, first.length() - 1));
    return Set.copyOf(names).equals(Set.of("q", "a"))
        || (first.matches(".*[01]|(?:.*[ _]|col)?a")
            && IntStream.range(0, names.size())
                .allMatch(
                    i -> names.get(i).equals(stem + (char) (first.charAt(stem.length()) + i))));
  }

  /** Returns whether it names a column that holds neither answers nor questions. */
  static boolean isRemark(String cell) {
    return first(List.of(cell), REMARK) == 0;
  }

  /** Drops what follows in brackets, as in "Word (Spanish)". */
  private static String bare(String cell) {
    return cell.length() > LONGEST_NAME ? "" : ASIDE.matcher(cell).replaceFirst("");
  }
}
