package crossword.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.classroom.Classroom;
import crossword.classroom.draft.DraftEdit;
import crossword.classroom.round.Mode;
import crossword.puzzle.Accents;
import crossword.puzzle.BadPuzzleException;
import crossword.puzzle.Language;
import crossword.puzzle.Puzzle;
import crossword.puzzle.Setting;
import crossword.puzzle.format.Columns;
import crossword.puzzle.library.LoadedPuzzle;
import crossword.puzzle.library.PuzzleLoader;
import crossword.runtime.files.StateFolder;
import crossword.runtime.http.Qr;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.log.Log;
import crossword.runtime.net.Address;
import crossword.runtime.net.Lan;
import crossword.runtime.text.Terminals;
import crossword.server.ServerOptions;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "host",
    description = "Run a game for a room from your browser. Players join by scanning a QR code.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword host",
      "  crossword host words.xlsx --mode teams",
      "  crossword host --players 3"
    })
final class HostCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The puzzle (default: choose on the page).")
  @Nullable Path file;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "together, race, tables or teams (default: as last time, or race).")
  @Nullable Mode mode;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description =
          "Where games are kept (default: in your state folder; with --players, a file of its own there).")
  @Nullable Path chosenData;

  @Option(
      names = "--players",
      paramLabel = "N",
      description =
          "Needs nobody at the page: starts a round when N have come, and the next when they ask. They solve one board together, unless --mode says otherwise.")
  @Nullable Integer players;

  @Option(
      names = "--advertise",
      paramLabel = "ADDRESS",
      description = "The address that players are given (default: this machine's on the LAN).")
  @Nullable String advertise;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes any free port (default: 3456).")
  int port = 3456;

  @Option(names = "--no-browser", description = "Do not open the host page.")
  boolean noBrowser;

  @Mixin PuzzleFlags puzzles;
  @Mixin ListenerFlags listener;
  @Mixin WaysToJoin ways;
  @Mixin Discovery discovery;
  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (players != null && (players < 1 || players > 200)) {
      throw new IllegalArgumentException("--players must be from 1 to 200, not " + players + ".");
    }
    // An evening among friends must not disturb a teacher's class, or its settings.
    Path data =
        requireNonNullElse(
            chosenData,
            players == null ? ResultsCommand.HOST_DATA : StateFolder.path().resolve("friends.db"));
    ServerOptions options = puzzles.applyTo(listener.options(port)).data(data);
    if (file != null && !Files.isRegularFile(file)) {
      throw new IOException("There is no file " + file + ".");
    }
    Files.createDirectories(requireNonNull(data.toAbsolutePath().getParent()));
    List<DraftEdit> edits = players == null ? edits(options) : List.of();
    Puzzle first = (players == null || file == null) ? null : load(file);
    ConsoleLog log = ConsoleLog.standard();
    try (Classroom classroom = new Classroom(options, log, ways.besideTheFramings())) {
      Signals.onStop(classroom::close);
      String only = Lan.onlyAddress(listener.bind);
      if (players != null) {
        classroom.clearIfOld();
      }
      Mode played = (mode == null && players != null) ? Mode.TOGETHER : mode;
      if (!classroom.prepare(advertise != null ? advertise : only, played, edits)) {
        return 0;
      }
      if (players != null) {
        classroom.startByItself(players, first);
      }
      String link =
          "http://"
              + new Address(requireNonNullElse(only, "127.0.0.1"), classroom.port())
              + "/host#"
              + classroom.hostKey();
      log.out("Players join at " + classroom.joinUrl());
      // Without colour the background is unknown, and most terminals have a dark one.
      new Qr(classroom.joinUrl())
          .lines(/* lightInk= */ !Terminals.wantColour())
          .forEach(Terminals.wantColour() ? log::outBlackOnWhite : log::out);
      log.err("From a terminal, they join with:");
      ways.fromATerminal(
              new Address(Address.parse(classroom.joinUrl(), 80).host(), classroom.port()))
          .forEach(log::err);
      log.out("Your private host page: " + link);
      log.out("Games are kept in " + data.toAbsolutePath());
      discovery.announce(only, classroom.port(), log);
      browse(link, log);
      classroom.awaitClose();
    }
    return 0;
  }

  /** With nobody at the page, a file's faults and warnings must be told here. */
  private Puzzle load(Path named) throws IOException {
    try {
      LoadedPuzzle loaded = puzzles.load(named, spec.commandLine().getErr());
      PuzzleFlags.report(named, loaded.warnings(), "warning: ", spec.commandLine().getErr());
      return loaded.puzzle();
    } catch (BadPuzzleException bad) {
      throw new IOException(bad.faults().get(0).in(named.toString()), bad);
    }
  }

  /** Returns the file and the flags about it as the edits that the host's page would make. */
  private List<DraftEdit> edits(ServerOptions options) throws IOException {
    List<DraftEdit> edits = new ArrayList<>();
    if (file != null) {
      try {
        edits.add(
            new DraftEdit.Upload(
                String.valueOf(file.getFileName()), ByteBuffer.wrap(PuzzleLoader.bytesOf(file))));
      } catch (BadPuzzleException unreadable) {
        throw new IOException(unreadable.faults().get(0).in(String.valueOf(file)), unreadable);
      }
    }
    if (options.language() != null) {
      edits.add(new DraftEdit.SetLanguage(Language.of(options.language())));
    }
    if (options.encoding() != null) {
      edits.add(new DraftEdit.SetEncoding(options.encoding().name()));
    }
    if (options.accents() != null) {
      edits.add(new DraftEdit.SetAccents(Accents.parse(options.accents())));
    }
    if (options.columns() != null) {
      edits.add(new DraftEdit.SetColumns(Columns.parse(options.columns())));
    }
    options
        .settled()
        .forEach((flag, value) -> edits.add(new DraftEdit.Settle(Setting.named(flag), value)));
    if (puzzles.pick != null) {
      edits.add(new DraftEdit.SetDrawn(options.pick()));
    }
    if (options.apart()) {
      edits.add(new DraftEdit.SetApart(true));
    }
    if (options.seed() != null) {
      edits.add(new DraftEdit.Shuffle(options.seed()));
    }
    if (puzzles.effort != null) {
      edits.add(new DraftEdit.SetEffort(options.effort()));
    }
    return edits;
  }

  private void browse(String link, Log log) {
    try {
      if (!noBrowser && players == null && !GraphicsEnvironment.isHeadless()) {
        Desktop.getDesktop().browse(URI.create(link));
      }
    } catch (IOException
        | UnsupportedOperationException
        | java.awt.AWTError
        | LinkageError noDesktop) {
      log.err("No browser could be opened. Open the host page yourself.");
    }
  }
}
