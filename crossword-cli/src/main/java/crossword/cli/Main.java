package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.protocol.wire.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The entry point of crossword.jar. */
@Command(
    name = "crossword",
    scope = CommandLine.ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    usageHelpAutoWidth = true,
    description = "A multiplayer crossword for a room full of people on one LAN.",
    subcommands = {
      ServeCommand.class,
      PlayCommand.class, HostCommand.class,
      CheckCommand.class,
      ExportCommand.class,
      ResultsCommand.class,
      ScriptCommand.class,
      TapCommand.class,
      WordGameCommand.class,
      TicTacToeCommand.class,
      Match3Command.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Signals.exit(
        commandLine().setOut(writer(System.out)).setErr(writer(System.err)).execute(arguments));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .registerConverter(Charset.class, Main::charset)
        .setParameterExceptionHandler((fault, arguments) -> usage(fault.getCommandLine(), fault))
        .setExecutionExceptionHandler((fault, command, parsed) -> failure(command, fault));
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new CommandLine.TypeConversionException(
          "\"" + name + "\" is not an encoding. Use one such as UTF-8, windows-1252 or GBK.");
    }
  }

  private static int usage(CommandLine command, Exception fault) {
    command.getErr().println(SafeText.of(String.valueOf(fault.getMessage())));
    if (fault instanceof ParameterException wrong) {
      CommandLine.UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
    }
    command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
    return 2;
  }

  /**
   * A value out of range is wrong usage; anything else is bad input. Neither shows a stack trace.
   */
  private static int failure(CommandLine command, Exception fault) {
    if (fault instanceof IllegalArgumentException) {
      return usage(command, fault);
    }
    command
        .getErr()
        .println(
            SafeText.of(
                fault instanceof IOException
                    ? String.valueOf(fault.getMessage())
                    : "Crossword had a fault: " + fault));
    return 1;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "crossword "
            + requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(), "(not from its jar)")
      };
    }
  }
}
