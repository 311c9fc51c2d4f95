package crossword.cli;

import crossword.arcade.wordgame.Lexicon;
import crossword.arcade.wordgame.WordGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "wordgame",
    description = "Guess a word letter by letter, on text lines.",
    subcommands = WordGameCommand.Serve.class,
    footerHeading = "%nExamples:%n",
    footer = {"  crossword wordgame serve --words /usr/share/dict/words", "  nc -C localhost 3457"})
final class WordGameCommand {
  @Command(
      name = "serve",
      description = "Run the word game. Players join with nc.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword wordgame serve --guesses 6")
  static final class Serve implements Callable<Integer> {
    @Option(
        names = "--port",
        paramLabel = "N",
        description = "0 takes any free port (default: 3457).")
    int port = 3457;

    @Option(
        names = "--words",
        paramLabel = "FILE",
        description = "One word a line (default: a built-in list).")
    @Nullable Path words;

    @Option(
        names = "--guesses",
        paramLabel = "N",
        description = "Misses that lose a game (default: 4).")
    int guesses = WordGame.DEFAULT_GUESSES;

    @Mixin ListenerFlags listener;

    @Override
    public Integer call() throws IOException {
      List<String> lexicon = Lexicon.read(words);
      return Listening.untilStopped(
          listener.options(port),
          (loops, log) ->
              new WordGame(lexicon, guesses, new SplittableRandom(), loops.next(), log)
                  .pipeline(listener.maxRate));
    }
  }
}
