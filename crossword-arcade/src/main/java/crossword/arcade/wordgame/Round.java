package crossword.arcade.wordgame;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * One word, and the letters guessed so far in the order that they came. Only a miss costs a guess.
 */
record Round(String word, String guessed, int guessesLeft) {
  boolean tried(char letter) {
    return guessed.indexOf(letter) >= 0;
  }

  boolean has(char letter) {
    return word.indexOf(letter) >= 0;
  }

  Round guess(char letter) {
    return new Round(word, guessed + letter, has(letter) ? guessesLeft : guessesLeft - 1);
  }

  boolean won() {
    return !shown().contains("-");
  }

  boolean lost() {
    return guessesLeft == 0;
  }

  String shown() {
    return word.chars()
        .mapToObj(letter -> tried((char) letter) ? Character.toString(letter) : "-")
        .collect(joining());
  }

  List<String> status() {
    String rule = "***************";
    return List.of(
        rule,
        "Word to guess: " + shown(),
        "Guesses remaining: " + guessesLeft,
        "Letters guessed:",
        guessed.chars().mapToObj(Character::toString).collect(joining(" ")),
        rule);
  }
}
