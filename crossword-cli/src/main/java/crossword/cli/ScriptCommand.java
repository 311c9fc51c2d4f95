package crossword.cli;

import crossword.protocol.Framing;
import crossword.runtime.files.FileFaults;
import crossword.runtime.net.Address;
import crossword.runtime.text.SafeText;
import crossword.testkit.ScriptResult;
import crossword.testkit.ScriptRunner;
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
      "  crossword script core --launch \"./server {port} {gamedata}\" --junit out.xml",
      "  crossword script core --listen 0 --client \"./client localhost {port}\""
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
          "Start a server for each script. Use {port}, and {gamedata}, {puzzle} or {options}.")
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

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException, XMLStreamException {
    double seconds = timeout != null ? timeout : listen != null && client == null ? 60 : 5;
    ScriptRunner runner =
        runner().framing(framing).timeout(Duration.ofMillis(Math.round(seconds * 1000)));
    PrintWriter out = spec.commandLine().getOut();
    List<ScriptResult> results = new ArrayList<>();
    for (Path path : paths) {
      for (Path script : ScriptRunner.scriptsIn(path)) {
        results.add(runner.run(script));
        // A listener's first line is its port, so skips wait until there has been one.
        if (listen == null
            || results.get(results.size() - 1).status() != ScriptResult.Status.SKIPPED) {
          print(results.get(results.size() - 1), out);
        }
      }
    }
    results.stream()
        .filter(result -> listen != null && result.status() == ScriptResult.Status.SKIPPED)
        .forEach(result -> print(result, out));
    long passed = JUnitReport.count(results, ScriptResult.Status.PASSED);
    long failed = JUnitReport.count(results, ScriptResult.Status.FAILED);
    out.println(
        passed
            + " passed, "
            + failed
            + " failed, "
            + (results.size() - passed - failed)
            + " skipped");
    if (junit != null) {
      FileFaults.write(junit, JUnitReport.of(results));
    }
    if (passed + failed == 0) {
      throw new IOException("Every script was skipped, so nothing was tested.");
    }
    return failed == 0 ? 0 : 1;
  }

  private static void print(ScriptResult result, PrintWriter out) {
    String text =
        switch (result.status()) {
          case PASSED -> "PASS " + result.file();
          case SKIPPED -> "SKIP " + result.file() + ": " + result.detail();
          case FAILED -> "FAIL " + result.detail().replace("\n", "\n     ");
        };
    text.lines().map(SafeText::of).forEach(out::println);
  }

  private ScriptRunner runner() {
    if (Stream.of(connect, launch, listen).filter(Objects::nonNull).count() > 1
        || (client != null && listen == null)) {
      throw new IllegalArgumentException(
          "Give one of --connect, --launch and --listen. --client goes with --listen.");
    }
    if (connect != null) {
      Address server = Address.parse(connect, 3456);
      return ScriptRunner.connect(server.host(), server.port());
    }
    if (listen != null) {
      return ScriptRunner.listen(bind, Address.port(listen), client);
    }
    return launch != null ? ScriptRunner.launch(launch) : ScriptRunner.embedded();
  }
}
