package crossword.cli;

import crossword.runtime.text.SafeText;
import crossword.testkit.course.Assignment;
import crossword.testkit.course.Commands;
import crossword.testkit.course.Course;
import crossword.testkit.course.Grader;
import crossword.testkit.course.Gradescope;
import crossword.testkit.course.SelfTest;
import crossword.testkit.course.Starter;
import crossword.testkit.course.StarterLanguage;
import crossword.testkit.handin.Gradebook;
import crossword.testkit.seeded.SeededScript;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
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

  /** What is run, and what it is worth. */
  static final class AssignmentFlags {
    @Option(
        names = "--seed",
        paramLabel = "N",
        description =
            "Picks the words, puzzles, cuts and order. 0 is the scripts as they are written (default: a new one).")
    @Nullable Long seed;

    @Option(
        names = {"--stages", "--stage"},
        paramLabel = "LIST",
        description = "Only these stages, such as 4 or 1-9,12.")
    @Nullable String stages;

    @Option(
        names = "--weights",
        paramLabel = "FILE",
        description = "A CSV of stage,marks (default: one mark for each script).")
    @Nullable Path weights;

    @Option(
        names = "--scripts",
        paramLabel = "DIR",
        description = "Scripts of your own, in place of the course's or together with --stages.")
    @Nullable Path scripts;

    Assignment of(Course course) throws IOException {
      return Assignment.of(course, stages, scripts, weights);
    }

    long seed() {
      return seed != null ? seed : ThreadLocalRandom.current().nextLong(1, 1_000_000);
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
        description =
            "python (the standard library), java (Netty and Maven) or c (sockets and make).")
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
        "  crossword course test my-server --stage 4 --seed 4711",
        "  crossword course test --launch \"node server.js {port} {board}\""
      })
  static final class Test implements Callable<Integer> {
    @Parameters(
        arity = "0..1",
        paramLabel = "DIR",
        description = "Your folder (default: this one).")
    Path folder = Path.of(".");

    @Mixin AssignmentFlags assignment;

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        List<Long> seeds =
            assignment.seed != null
                ? List.of(assignment.seed)
                : List.of(SeededScript.AS_WRITTEN, assignment.seed());
        return new SelfTest(
                    course, assignment.of(course), folder, programs.commands(), printer(spec))
                .run(seeds)
            ? 0
            : 1;
      }
    }
  }

  @Command(
      name = "grade",
      description = "Mark a class. Each submission is confined with bubblewrap.",
      footerHeading = "%nExamples:%n",
      footer = {
        "  crossword course grade submissions -o marks.csv",
        "  crossword course grade download.zip -o marks.csv --gradebook grades.csv",
        "  crossword course grade submissions -o marks.csv \\",
        "    --launch \"./run {port} {board}\""
      })
  static final class Grade implements Callable<Integer> {
    @Parameters(
        paramLabel = "FOLDER|DOWNLOAD.zip",
        description = "Moodle's or Canvas's download, or a folder or zip for each student.")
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
        description = "Submissions to run at once (default: ten for each core).")
    int jobs = 10 * Runtime.getRuntime().availableProcessors();

    @Option(
        names = "--gradebook",
        paramLabel = "FILE.csv",
        description =
            "Moodle's grading worksheet or Canvas's gradebook. MARKS.csv is then that sheet, filled in.")
    @Nullable Path gradebook;

    @Option(
        names = "--column",
        paramLabel = "NAME",
        description = "The gradebook's column for the marks, if several could be meant.")
    @Nullable String column;

    @Option(
        names = "--unconfined",
        description = "Run submissions with your own rights, where bubblewrap cannot be had.")
    boolean unconfined;

    @Mixin AssignmentFlags assignment;

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        Optional<Gradebook> sheet =
            gradebook == null ? Optional.empty() : Optional.of(new Gradebook(gradebook, column));
        new Grader(
                course,
                assignment.of(course),
                assignment.seed(),
                programs.commands(),
                !unconfined,
                jobs,
                printer(spec))
            .grade(folder, csv, sheet);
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

    @Mixin AssignmentFlags assignment;

    @Mixin ProgramFlags programs;
    @Spec CommandSpec spec;

    @Override
    public Integer call() throws IOException, URISyntaxException {
      Path jar =
          Path.of(CourseCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (!Files.isRegularFile(jar)) {
        throw new IOException(
            "The autograder holds crossword.jar, so run this command from that jar.");
      }
      try (Course course = new Course()) {
        Assignment chosen = assignment.of(course);
        List<String> flags = new ArrayList<>(programs.commands().asFlags());
        Optional.ofNullable(assignment.seed).ifPresent(seed -> flags.add("--seed=" + seed));
        Optional.ofNullable(assignment.stages).ifPresent(stages -> flags.add("--stages=" + stages));
        Gradescope.writeAutograder(course, chosen, flags, jar, zip);
        printer(spec)
            .accept(
                "Wrote "
                    + zip
                    + ". Upload it as the autograder of an assignment worth "
                    + chosen.possible()
                    + " points.");
      }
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

    @Mixin AssignmentFlags assignment;

    @Mixin ProgramFlags programs;

    @Override
    public Integer call() throws IOException, InterruptedException {
      try (Course course = new Course()) {
        Gradescope.writeResults(
            course,
            assignment.of(course),
            assignment.seed(),
            programs.commands(),
            submission,
            results);
      }
      return 0;
    }
  }
}
