package crossword.cli;

import crossword.protocol.Framing;
import crossword.runtime.files.FileFaults;
import crossword.runtime.net.Address;
import crossword.runtime.text.SafeText;
import crossword.script.language.Script;
import crossword.script.live.ShellCommand;
import crossword.script.report.Ladder;
import crossword.script.report.Outcome;
import crossword.script.report.Screenful;
import crossword.testkit.stage.GameRunner;
import crossword.testkit.stage.Target;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "script",
    description = "Run conversation scripts against this server, another one, or a client.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword script crossword-testkit/scripts --framing websocket",
      "  crossword script crossword-testkit/scripts/core \\",
      "    --launch \"./crossword serve --port {port} --gamedata {gamedata}\"",
      "  crossword script crossword-testkit/scripts/core --listen 0 \\",
      "    --client \"./crossword play localhost:{port}\""
    })
final class ScriptCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A script, or a folder of .script files.")
  List<Path> paths = List.of();

  @Option(names = "--connect", paramLabel = "HOST:PORT", description = "Test a running server.")
  @Nullable String connect;

  @Option(
      names = "--launch",
      paramLabel = "COMMAND",
      description =
          "Start a server for each script. Use {port}, and {board}, {gamedata}, {puzzle} or {options}.")
  @Nullable String launch;

  @Option(
      names = "--listen",
      paramLabel = "PORT",
      description = "Play the server's side, to test a client.")
  @Nullable String listen;

  @Option(
      names = "--client",
      paramLabel = "COMMAND",
      description = "With --listen: start the client for each script. Use {port}.")
  @Nullable String client;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "With --listen: the address (default: 127.0.0.1).")
  String bind = "127.0.0.1";

  @Option(
      names = "--framing",
      paramLabel = "NAME",
      description = "lines, length or websocket (default: lines).")
  Framing framing = Framing.LINES;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "How long a live program has for each step (default: 5; 60 for a client started by hand).")
  @Nullable Double timeout;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
  @Nullable Path junit;

  @Option(
      names = "--cuts",
      description =
          "Run each script again with what it sends split into reads in many ways, and say how many. A live program gets a few.")
  boolean cuts;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also draw each conversation as a ladder diagram.")
  @Nullable Path report;

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException, XMLStreamException {
    double seconds = timeout != null ? timeout : listen != null && client == null ? 60 : 5;
    GameRunner runner =
        new GameRunner(target(), framing, Duration.ofMillis(Math.round(seconds * 1000)), cuts);
    PrintWriter out = spec.commandLine().getOut();
    List<Outcome> outcomes = new ArrayList<>();
    for (Path path : paths) {
      for (Path script : Script.filesIn(path)) {
        Outcome outcome = runner.run(script);
        outcomes.add(outcome);
        if (!isPutOff(outcome)) {
          print(outcome, out);
        }
      }
    }
    outcomes.stream().filter(this::isPutOff).forEach(outcome -> print(outcome, out));
    out.println(Outcome.summary(outcomes));
    if (junit != null) {
      FileFaults.write(junit, JUnitReport.of(outcomes));
    }
    if (report != null) {
      FileFaults.write(report, Ladder.page(outcomes));
    }
    if (Outcome.count(outcomes, Outcome.Status.SKIPPED) == outcomes.size()) {
      throw new IOException("Every script was skipped, so nothing was tested.");
    }
    return Outcome.count(outcomes, Outcome.Status.FAILED) == 0 ? 0 : 1;
  }

  /** A listener's first line is its port, so its skips are told at the end. */
  private boolean isPutOff(Outcome outcome) {
    return listen != null && outcome.status() == Outcome.Status.SKIPPED;
  }

  private void print(Outcome outcome, PrintWriter out) {
    String text =
        switch (outcome.status()) {
          case PASSED ->
              "PASS "
                  + outcome.file()
                  + (outcome.tried().runs() > 1 ? " (" + outcome.tried() + ")" : "");
          case SKIPPED -> "SKIP " + outcome.file() + ": " + outcome.detail();
          case FAILED ->
              launch == null && client == null
                  ? "FAIL " + outcome.detail().replace("\n", "\n     ")
                  : String.join("\n", Screenful.of(outcome));
        };
    text.lines().map(SafeText::of).forEach(out::println);
  }

  private Target target() {
    if (Stream.of(connect, launch, listen).filter(Objects::nonNull).count() > 1
        || (client != null && listen == null)) {
      throw new IllegalArgumentException(
          "Give one of --connect, --launch and --listen. --client goes with --listen.");
    }
    if (connect != null) {
      Address server = Address.parse(connect, 3456);
      return new Target.Running(server.host(), server.port());
    }
    if (listen != null) {
      return new Target.Client(
          bind, Address.port(listen), client == null ? null : new ShellCommand(client));
    }
    return launch != null ? new Target.Launch(new ShellCommand(launch)) : new Target.Embedded();
  }
}
