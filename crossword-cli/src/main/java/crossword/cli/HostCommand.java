package crossword.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crossword.runtime.http.Qr;
import crossword.runtime.log.ConsoleLog;
import crossword.runtime.log.Log;
import crossword.runtime.net.Address;
import crossword.server.ServerOptions;
import crossword.server.assembly.RunningServer;
import crossword.server.room.Mode;
import crossword.server.web.HostSite;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "host",
    description = "Run a game for a room from your browser. Players join by scanning a QR code.",
    footerHeading = "%nExamples:%n",
    footer = {"  crossword host", "  crossword host words.xlsx --mode teams"})
final class HostCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The puzzle (default: choose on the page).")
  @Nullable Path file;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "race, tables or teams (default: as last time, or race).")
  @Nullable Mode mode;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Where games are kept (default: in your state folder).")
  Path data = ResultsCommand.HOST_DATA;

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
  @Mixin Discovery discovery;

  @Override
  public Integer call() throws IOException {
    ServerOptions options = puzzles.applyTo(listener.options(port)).data(data);
    if (file != null && !Files.isRegularFile(file)) {
      throw new IOException("There is no file " + file + ".");
    }
    Files.createDirectories(requireNonNull(data.toAbsolutePath().getParent()));
    Map<String, String> settings = new LinkedHashMap<>();
    BiConsumer<String, @Nullable Object> set =
        (name, value) ->
            Optional.ofNullable(value).ifPresent(given -> settings.put(name, given.toString()));
    set.accept("mode", mode);
    set.accept("language", options.language());
    set.accept("encoding", options.encoding());
    set.accept("shuffle", options.seed());
    ConsoleLog log = ConsoleLog.standard();
    CompletableFuture<HostSite> made = new CompletableFuture<>();
    try (RunningServer server =
        new RunningServer(
            options,
            log,
            (assembly, kept) -> {
              made.complete(assembly.host(kept, data));
              return made.join();
            })) {
      Signals.onStop(server::close);
      HostSite site = made.join();
      String only = listener.bind == null || listener.bind.matches("[0.:]+") ? null : listener.bind;
      site.open(server.port(), advertise != null ? advertise : only, file, settings);
      site.quit().thenRunAsync(server::close);
      String link =
          "http://"
              + new Address(requireNonNullElse(only, "127.0.0.1"), server.port())
              + "/host#"
              + site.key();
      log.out("Players join at " + site.joinAddress());
      new Qr(site.joinAddress()).lines().forEach(log::out);
      log.out("Your private host page: " + link);
      log.out("Games are kept in " + data.toAbsolutePath());
      discovery.announce(only, server.port(), log);
      browse(link, log);
      server.awaitClose();
    }
    return 0;
  }

  private void browse(String link, Log log) {
    try {
      if (!noBrowser && !GraphicsEnvironment.isHeadless()) {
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
