package crossword.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "bundle",
    description = "Build a zip with its own Java, which runs without an installer.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword bundle",
      "  crossword bundle --jmods windows-jdk/jmods -o crossword-windows.zip"
    })
final class BundleCommand implements Callable<Integer> {
  @Option(
      names = "--jmods",
      paramLabel = "DIR",
      description =
          "The jmods folder of another platform's JDK, of the same version as this one (default: this JDK's).")
  @Nullable Path jmods;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.zip",
      description = "The zip to write (default: crossword-PLATFORM.zip).")
  @Nullable Path output;

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException, URISyntaxException {
    Path jar =
        Path.of(BundleCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (!Files.isRegularFile(jar)) {
      throw new IOException("A bundle is made from crossword.jar. Run this command from the jar.");
    }
    spec.commandLine()
        .getErr()
        .println(
            "Linking a Java runtime from "
                + requireNonNullElse(jmods, System.getProperty("java.home"))
                + "...");
    try (Bundle bundle = new Bundle()) {
      bundle.linkRuntime(jmods);
      Path zip = requireNonNullElse(output, Path.of("crossword-" + bundle.platform() + ".zip"));
      bundle.write(jar, zip);
      spec.commandLine()
          .getOut()
          .println("Wrote " + zip + ", " + Files.size(zip) / 1_000_000 + " MB.");
    }
    return 0;
  }
}
