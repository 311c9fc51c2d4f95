package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import crossword.runtime.net.Transport;
import crossword.runtime.net.Watchdog;
import crossword.runtime.text.SafeText;
import crossword.runtime.text.Terminals;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** Reads the command line, and turns every fault into one line and an exit status. */
@Command(
    name = "crossword",
    scope = CommandLine.ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {"  crossword host", "  crossword serve", "  crossword play localhost"},
    description = "A multiplayer crossword for a room full of people on one LAN.")
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ServeCommand.class,
          PlayCommand.class,
          SolveCommand.class,
          HostCommand.class,
          CheckCommand.class,
          ExportCommand.class,
          ResultsCommand.class,
          ScriptCommand.class,
          TapCommand.class,
          CourseCommand.class,
          WordGameCommand.class,
          TicTacToeCommand.class,
          Match3Command.class,
          BundleCommand.class,
          CompletionCommand.class);

  private static boolean doubleClicked;

  private Main() {}

  static void prepareLibraries() {
    // Netty wants a hardware address for its channel ids, and warns on a machine that has none.
    System.getProperties().putIfAbsent("io.netty.machineId", "02:00:00:00:00:01");
    // The tests look for leaked buffers. In use, that costs a stack trace for every 128th.
    System.getProperties().putIfAbsent("io.netty.leakDetection.level", "disabled");
    // Netty would set up Java's flight recorder at every start.
    System.getProperties().putIfAbsent("io.netty.jfr.enabled", "false");
    // No flag is a date, and none is written in Groovy.
    System.getProperties().putIfAbsent("picocli.converters.excludes", "java.(sql|time).*");
    System.getProperties().putIfAbsent("picocli.disable.closures", "true");
    // A library's warning is one line, with no stack trace.
    System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "%5$s%n");
  }

  public static void main(String[] arguments) {
    prepareLibraries();
    WindowsConsole.prepare();
    // With no word and no terminal, the jar was double-clicked.
    doubleClicked = arguments.length == 0 && !Terminals.present();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, fault) -> {
          System.err.println(
              SafeText.of(String.valueOf(Watchdog.died(thread.getName(), fault).getMessage())));
          // On a thread of its own: called from a shutdown hook, exit would wait for that hook
          // forever.
          new Thread(() -> System.exit(1), "exit").start();
        });
    Runnable awaitArchive = ClassArchive.renewIfStale();
    int status =
        run(
            doubleClicked
                ? new String[] {"host"}
                : arguments.length == 0 ? new String[] {"--help"} : arguments);
    awaitArchive.run();
    System.exit(status);
  }

  static int run(String... arguments) {
    // A server's start is mostly picocli and Netty, which can load side by side.
    CompletableFuture<?> netty =
        List.of("serve", "host").contains(arguments[0])
            ? CompletableFuture.runAsync(Transport::load)
            : CompletableFuture.completedFuture(null);
    CommandLine line =
        commandLine(arguments[0]).setOut(writer(System.out)).setErr(writer(System.err));
    netty.join();
    return line.execute(arguments);
  }

  /**
   * Reading every command's flags would slow each start, so a word that names one gets only that
   * one.
   */
  static CommandLine commandLine(String firstWord) {
    CommandLine line = new CommandLine(new Main());
    for (Class<?> command : commandsFor(firstWord)) {
      line.addSubcommand(command);
    }
    // In the annotation, this would have every command run stty, even with no help to show.
    return line.setUsageHelpAutoWidth(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .registerConverter(Charset.class, Main::charset)
        .setParameterExceptionHandler((fault, arguments) -> usage(fault.getCommandLine(), fault))
        .setExecutionExceptionHandler((fault, command, parsed) -> failure(command, fault));
  }

  private static List<Class<?>> commandsFor(String firstWord) {
    for (Class<?> command : COMMANDS) {
      // Completion lists all the others.
      if (command.getAnnotation(Command.class).name().equals(firstWord)
          && command != CompletionCommand.class) {
        return List.of(command);
      }
    }
    return COMMANDS;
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
    Throwable cause =
        fault instanceof CompletionException ? requireNonNullElse(fault.getCause(), fault) : fault;
    String line =
        SafeText.of(
            cause instanceof IOException || cause instanceof IllegalArgumentException
                ? String.valueOf(cause.getMessage())
                : "Crossword had a fault: " + cause);
    command.getErr().println(line);
    if (doubleClicked && !java.awt.GraphicsEnvironment.isHeadless()) {
      javax.swing.JOptionPane.showMessageDialog(
          null, line, "Crossword", javax.swing.JOptionPane.ERROR_MESSAGE);
    }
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
