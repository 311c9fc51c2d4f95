package crossword.cli;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Remark;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import crossword.runtime.text.SafeText;
import crossword.runtime.text.Terminals;
import crossword.server.ServerOptions;
import crossword.server.startup.ServerParts;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that reads puzzle files. */
final class PuzzleFlags {
  @Option(names = "--seed", paramLabel = "N", description = "Another seed gives another board.")
  @Nullable Long seed;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The files' encoding (default: detected).")
  @Nullable Charset encoding;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      description =
          "The answers' language, such as es. It decides which accents matter (default: all do).")
  @Nullable String language;

  @Option(
      names = "--accents",
      paramLabel = "required|forgiven",
      description = "Whether a guess needs its accents, whatever the language.")
  @Nullable String accents;

  @Option(
      names = "--columns",
      paramLabel = "ANSWER,QUESTION",
      description = "The two columns of a list to use, counted from 1.")
  @Nullable String columns;

  @Option(
      names = "--pick",
      paramLabel = "N",
      description = "Draw N answers from a long list. Another seed draws others.")
  @Nullable Integer pick;

  @Option(names = "--apart", description = "Let an answer that cannot cross stand by itself.")
  boolean apart;

  @Option(
      names = "--effort",
      paramLabel = "N",
      description = "From 2 up, search longer for a denser board (default: 1).")
  @Nullable Integer effort;

  @Mixin ReadingFlags readings;

  ServerOptions applyTo(ServerOptions options) {
    readings.applyTo(options);
    return (seed == null ? options : options.seed(seed))
        .encoding(encoding)
        .language(language)
        .accents(accents)
        .columns(columns)
        .pick(requireNonNullElse(pick, 0))
        .apart(apart)
        .effort(requireNonNullElse(effort, 1));
  }

  /** Loads a file, showing the progress of a long layout on a terminal. */
  LoadedPuzzle load(Path file, PrintWriter err) throws BadPuzzleException {
    return load(PuzzleLoader.bytesOf(file), err);
  }

  LoadedPuzzle load(byte[] file, PrintWriter err) throws BadPuzzleException {
    ServerOptions checked = applyTo(new ServerOptions());
    return new PuzzleLoader(
            ServerParts.reading(checked),
            requireNonNullElse(seed, PuzzleLoader.DEFAULT_SEED),
            checked.effort(),
            share -> {
              if (Terminals.present()) {
                err.print(
                    share < 1
                        ? "\rLaying out: " + Math.round(100 * share) + "%"
                        : "\r" + " ".repeat(20) + "\r");
                err.flush();
              }
            })
        .load(file);
  }

  static void report(Path file, List<Remark> remarks, String kind, PrintWriter err) {
    remarks.forEach(
        remark ->
            err.println(
                SafeText.of(
                    new Remark(remark.line(), kind + remark.message()).in(file.toString()))));
  }

  /** Checks the value of {@code --gamedata}, if it was given. */
  static void checkFolder(@Nullable Path gamedata) throws IOException {
    if (gamedata != null && !Files.isDirectory(gamedata)) {
      throw new IOException(
          "There is no folder " + gamedata + ". --gamedata names a folder of puzzle files.");
    }
  }
}
