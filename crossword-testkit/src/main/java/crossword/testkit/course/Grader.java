package crossword.testkit.course;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toSet;

import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import crossword.testkit.course.Marker.Marked;
import crossword.testkit.handin.Download;
import crossword.testkit.handin.FileNames;
import crossword.testkit.handin.Gradebook;
import crossword.testkit.handin.HandIn;
import crossword.testkit.sandbox.Bubblewrap;
import crossword.testkit.sandbox.Confinement;
import crossword.testkit.sandbox.Installations;
import crossword.testkit.sandbox.MavenLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Marks a class, several submissions at once. It writes the marks, and a page for each student. */
public record Grader(
    Course course,
    Assignment assignment,
    long seed,
    Commands given,
    boolean confined,
    int jobs,
    Consumer<String> out) {
  private static final Duration FOR_ONE_SUBMISSION = Duration.ofMinutes(15);

  /** Submissions that start together all wait, and all need the processor, at the same moments. */
  private static final Duration BETWEEN_STARTS = Duration.ofSeconds(3);

  public Grader {
    if (jobs < 1) {
      throw new IllegalArgumentException("--jobs must be 1 or more.");
    }
  }

  /** With a {@code gradebook}, that goes to {@code csv}, and our own table goes beside it. */
  public void grade(Path source, Path csv, Optional<Gradebook> gradebook)
      throws IOException, InterruptedException {
    if (Files.isDirectory(csv)) {
      throw new IOException(csv + " is a folder. Name a file, such as marks.csv.");
    }
    Path feedback = beside(csv, "-feedback");
    Path table = gradebook.isPresent() ? beside(csv, "-details.csv") : csv;
    Set<Path> ours =
        Stream.concat(Stream.of(csv, table, feedback), assignment.ownScripts().stream())
            .map(path -> path.toAbsolutePath().normalize())
            .collect(toSet());
    List<Marked> all;
    try (Download download = new Download(source, ours);
        Paper paper = new Paper(course, assignment, seed);
        Confinement confinement = confinement(paper, List.of(source, csv))) {
      try {
        Files.createDirectories(feedback);
      } catch (IOException fault) {
        throw FileFaults.cannot("write to", feedback, fault);
      }
      download
          .strays()
          .forEach(
              name -> out.accept("Not marked: " + name + " is no student's folder or archive."));
      out.accept(
          "Marking "
              + download.handIns().size()
              + " with seed "
              + seed
              + ", "
              + Math.min(jobs, download.handIns().size())
              + " at a time."
              + (confined ? "" : " Submissions run with your rights."));
      all =
          markAll(
              download.handIns(),
              new Marker(
                  course, paper, given, confinement, InstantSource.system(), FOR_ONE_SUBMISSION),
              feedback);
    }
    FileFaults.write(table, Spreadsheet.csv(rowsOf(all)));
    if (gradebook.isPresent()) {
      fill(gradebook.get(), all);
      FileFaults.write(csv, gradebook.get().text());
      out.accept("Each stage's marks and the notes are in " + table + ".");
    }
    out.accept("Wrote " + csv + ", and a page for each student in " + feedback + ".");
  }

  private static Path beside(Path csv, String ending) {
    return csv.resolveSibling(
        String.valueOf(csv.getFileName()).replaceFirst("(?i)(\\.csv)?$", ending));
  }

  private Confinement confinement(Paper paper, List<Path> secret)
      throws IOException, InterruptedException {
    if (!confined) {
      return Confinement.NONE;
    }
    Set<Path> shown = Installations.neededFor(given.server() + " " + given.client(), secret);
    shown.add(paper.puzzles);
    return Bubblewrap.open(shown, new MavenLibraries(course.starter(StarterLanguage.JAVA)));
  }

  private List<Marked> markAll(List<HandIn> handIns, Marker marker, Path feedback)
      throws IOException, InterruptedException {
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<Marked> finished = new ExecutorCompletionService<>(workers);
      boolean staggers = handIns.size() > jobs;
      for (int i = 0; i < handIns.size(); i++) {
        HandIn handIn = handIns.get(i);
        Future<Marked> marking = finished.submit(() -> marker.mark(handIn));
        staggers = staggers && i < jobs && !endsWithin(BETWEEN_STARTS, marking);
      }
      List<Marked> all = new ArrayList<>();
      while (all.size() < handIns.size()) {
        Marked marked = finished.take().get();
        String name = marked.handIn().name();
        Marks marks = marked.marks();
        FileFaults.write(FileNames.in(feedback, name + ".html"), Feedback.page(name, marks, seed));
        all.add(
            new Marked(
                marked.handIn(), marks.withoutConversations(), marked.code(), marked.commands()));
        out.accept(
            "[%s/%s] %s: %s of %s. %s"
                .formatted(
                    all.size(),
                    handIns.size(),
                    name,
                    marks.total(),
                    marks.possible(),
                    marks.shortNote())
                .strip());
      }
      all.sort(Comparator.comparing(marked -> marked.handIn().name()));
      return all;
    } catch (ExecutionException fault) {
      throw new IOException(
          "Marking stopped: " + requireNonNullElse(fault.getCause(), fault).getMessage(), fault);
    } finally {
      workers.shutdownNow();
    }
  }

  private static boolean endsWithin(Duration time, Future<Marked> marking)
      throws ExecutionException, InterruptedException {
    try {
      marking.get(time.toMillis(), MILLISECONDS);
      return true;
    } catch (TimeoutException stillRunning) {
      return false;
    }
  }

  private List<List<Object>> rowsOf(List<Marked> all) throws IOException {
    Suspicions suspicions = new Suspicions(course, all);
    List<List<Object>> rows = new ArrayList<>();
    rows.add(
        row(
            "submission",
            "total",
            assignment.stages().stream().map(stage -> "stage" + stage.number()),
            "note"));
    int suspects = 0;
    for (Marked marked : all) {
      List<String> notes = suspicions.about(marked);
      suspects += notes.isEmpty() ? 0 : 1;
      Marks marks = marked.marks();
      rows.add(
          row(
              marked.handIn().name(),
              marks.total(),
              marks.stages().stream().map(Marks.OfStage::earned),
              (String.join(" ", notes) + " " + marks.shortNote()).strip()));
    }
    if (suspects > 0) {
      out.accept("Read the note column: " + suspects + " may not be their students' own work.");
    }
    return rows;
  }

  private static List<Object> row(String name, Object total, Stream<?> stages, String note) {
    List<Object> row = new ArrayList<>(List.of(name, total));
    stages.forEach(row::add);
    row.add(note);
    return row;
  }

  private void fill(Gradebook gradebook, List<Marked> all) {
    for (Marked marked : all) {
      if (!gradebook.fill(marked.handIn(), marked.marks().total(), assignment.possible())) {
        out.accept(
            "Not matched: "
                + marked.handIn().name()
                + ", who has "
                + marked.marks().total()
                + " of "
                + assignment.possible()
                + ", has no row of their own in the gradebook.");
      }
    }
    gradebook
        .withoutAMark()
        .forEach(
            name ->
                out.accept(
                    "Not matched: no submission was found for "
                        + name
                        + ", whose row is unchanged."));
  }
}
