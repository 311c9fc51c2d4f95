package crossword.cli;

import crossword.runtime.text.SafeText;
import crossword.testkit.course.Commands;
import crossword.testkit.course.Course;
import crossword.testkit.course.CourseStage;
import crossword.testkit.course.Grader;
import crossword.testkit.course.Gradescope;
import crossword.testkit.course.SelfTest;
import crossword.testkit.course.Starter;
import crossword.testkit.course.StarterLanguage;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "course",
    description = "Build a server and a client in 13 stages, or mark a class that has.",
    subcommands = {
      CourseCommand.Start.class,
      CourseCommand.Test.class,
      CourseCommand.Grade.class,
      CourseCommand.Autograder.class,
      CourseCommand.Autograde.class
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  crossword course start my-server --language python",
      "  crossword course test my-server",
      "  crossword course grade submissions -o marks.csv"
    })
final class CourseCommand {
  private static Consumer<String> printer(CommandSpec spec) {
    return line -> spec.commandLine().getOut().println(SafeText.of(line));
  }

  /** How to start a student's programs, where their own {@code course.properties} is not to say. */
  static final class ProgramFlags {
    @Option(
        names = "--launch",
        paramLabel = "COMMAND",
        description =
            "Starts the server, in the student's folder. Use {port}, and {board} or {gamedata} (default: as in course.properties).")
    @Nullable String launch;

    @Option(
        names = "--client",
        paramLabel = "COMMAND",
        description = "Starts the client. Use {port} (default: as in course.properties).")
    @Nullable String client;

    Commands commands() {
      return Commands.given(launch, client);
    }
  }

  @Command(
      name = "start",
      description = "Write a starter, and the course's pages, into a new folder.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword course start my-server --language java")
  static final class Start implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    Path folder = Path.of("");

    @Option(
        names = "--language",
        required = true,
        paramLabel = "NAME",
        description = "python (the standard library) or java (Netty and Maven).")
    StarterLanguage language = StarterLanguage.PYTHON;

    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException {
      try (Course course = new Course()) {
        Starter.write(course, language, folder);
      }
      Stream.of(
              "Wrote a " + language + " starter in " + folder + ".",
              "Read "
                  + folder.resolve("pages/README.md")
                  + " first. It says how to test your work.")
          .forEach(printer(spec));
      return 0;
    }
  }

  @Command(
      name = "test",
      description = "Run the stages in order, as far as the first failure.",
      footerHeading = "%nExamples:%n",
      footer = {
        "  crossword course test my-server",
        "  crossword course test my-server --stage 4",
        "  crossword course test --launch \"node server.js {port} {board}\""
      })
  static final class Test implements Callable<Integer> {
    @Parameters(
        arity = "0..1",
        paramLabel = "DIR",
        description = "Your folder (default: this one).")
    Path folder = Path.of(".");

    @Option(names = "--stage", paramLabel = "N", description = "Run only this stage.")
    @Nullable Integer stage;

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        List<CourseStage> stages = stage == null ? course.stages() : List.of(course.stage(stage));
        return new SelfTest(course, folder, programs.commands(), printer(spec)).run(stages) ? 0 : 1;
      }
    }
  }

  @Command(
      name = "grade",
      description =
          "Mark a class. Submissions run with your rights, so use an account or a machine that you can spare.",
      footerHeading = "%nExamples:%n",
      footer = {
        "  crossword course grade submissions -o marks.csv",
        "  crossword course grade submissions -o marks.csv \\",
        "    --launch \"./run {port} {board}\""
      })
  static final class Grade implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "Each folder in it is a submission.")
    Path folder = Path.of("");

    @Option(
        names = {"-o", "--output"},
        required = true,
        paramLabel = "MARKS.csv",
        description = "The marks. Each student's page goes in MARKS-feedback, beside it.")
    Path csv = Path.of("");

    @Option(
        names = "--jobs",
        paramLabel = "N",
        description = "Submissions to run at once (default: four for each core).")
    int jobs = 4 * Runtime.getRuntime().availableProcessors();

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        new Grader(course, programs.commands(), jobs, printer(spec)).grade(folder, csv);
      }
      return 0;
    }
  }

  @Command(
      name = "gradescope",
      description = "Write an autograder for Gradescope.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword course gradescope -o autograder.zip")
  static final class Autograder implements Callable<Integer> {
    @Option(
        names = {"-o", "--output"},
        required = true,
        paramLabel = "AUTOGRADER.zip",
        description = "The file to upload.")
    Path zip = Path.of("");

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, URISyntaxException {
      Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (!Files.isRegularFile(jar)) {
        throw new IOException(
            "The autograder holds crossword.jar, so run this command from that jar.");
      }
      try (Course course = new Course()) {
        Gradescope.writeAutograder(course, programs.commands(), jar, zip);
      }
      printer(spec).accept("Wrote " + zip + ". Upload it as the assignment's autograder.");
      return 0;
    }
  }

  @Command(
      name = "autograde",
      hidden = true,
      description = "Mark one submission as the Gradescope autograder does.",
      footerHeading = "%nExamples:%n",
      footer = "  crossword course autograde submission results.json")
  static final class Autograde implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "DIR")
    Path submission = Path.of("");

    @Parameters(index = "1", paramLabel = "RESULTS.json")
    Path results = Path.of("");

    @Mixin ProgramFlags programs;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        Gradescope.writeResults(course, programs.commands(), submission, results);
      }
      return 0;
    }
  }
}
