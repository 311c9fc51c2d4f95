package crossword.testkit.course;

import static java.util.Objects.requireNonNullElse;

import crossword.puzzle.format.Spreadsheet;
import crossword.runtime.files.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Marks a class, several submissions at once. It writes one CSV, and a page for each student. */
public record Grader(Course course, Commands given, int jobs, Consumer<String> out) {
  private static final Duration FOR_ONE_SUBMISSION = Duration.ofMinutes(15);

  public Grader {
    if (jobs < 1) {
      throw new IllegalArgumentException("--jobs must be 1 or more.");
    }
  }

  public void grade(Path folder, Path csv) throws IOException, InterruptedException {
    if (Files.isDirectory(csv)) {
      throw new IOException(csv + " is a folder. Name a file, such as marks.csv.");
    }
    Path feedback =
        csv.resolveSibling(
            String.valueOf(csv.getFileName()).replaceFirst("(?i)(\\.csv)?$", "-feedback"));
    List<Path> submissions = submissionsIn(folder, csv, feedback);
    try {
      Files.createDirectories(feedback);
    } catch (IOException fault) {
      throw FileFaults.cannot("write to", feedback, fault);
    }
    out.accept(
        "Marking "
            + submissions.size()
            + ", "
            + Math.min(jobs, submissions.size())
            + " at a time. Submissions run with your rights.");
    List<List<Object>> rows = new ArrayList<>();
    rows.add(
        row(
            "submission",
            "total",
            course.stages().stream().map(stage -> "stage" + stage.number()),
            "note"));
    rows.addAll(markAll(submissions, feedback));
    FileFaults.write(csv, Spreadsheet.csv(rows));
    out.accept("Wrote " + csv + ", and a page for each student in " + feedback + ".");
  }

  private List<Path> submissionsIn(Path folder, Path csv, Path feedback) throws IOException {
    Set<Path> ours =
        Set.of(csv.toAbsolutePath().normalize(), feedback.toAbsolutePath().normalize());
    List<Path> submissions = new ArrayList<>();
    for (Path each : HandIns.visibleIn(folder)) {
      if (ours.contains(each.toAbsolutePath().normalize())) {
        continue;
      }
      if (Files.isDirectory(each)) {
        submissions.add(each);
      } else {
        out.accept(
            "Not marked: " + each + " is not a folder. If it is a student's archive, unpack it.");
      }
    }
    if (submissions.isEmpty()) {
      throw new IOException(
          "There is no submission in " + folder + ". Give each student a folder in it.");
    }
    return submissions;
  }

  private List<List<Object>> markAll(List<Path> submissions, Path feedback)
      throws IOException, InterruptedException {
    Marker marker = new Marker(course, given, InstantSource.system(), FOR_ONE_SUBMISSION);
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<Marks> finished = new ExecutorCompletionService<>(workers);
      submissions.forEach(submission -> finished.submit(() -> marker.mark(submission)));
      Map<String, List<Object>> rows = new TreeMap<>();
      while (rows.size() < submissions.size()) {
        Marks marks = finished.take().get();
        FileFaults.write(feedback.resolve(marks.name() + ".html"), Feedback.page(marks));
        rows.put(
            marks.name(),
            row(
                marks.name(),
                marks.total(),
                marks.stages().stream().map(Marks.OfStage::earned),
                marks.shortNote()));
        out.accept(
            "[%s/%s] %s: %s of %s. %s"
                .formatted(
                    rows.size(),
                    submissions.size(),
                    marks.name(),
                    marks.total(),
                    marks.possible(),
                    marks.shortNote())
                .strip());
      }
      return List.copyOf(rows.values());
    } catch (ExecutionException fault) {
      throw new IOException(
          "Marking stopped: " + requireNonNullElse(fault.getCause(), fault).getMessage(), fault);
    } finally {
      workers.shutdownNow();
    }
  }

  private static List<Object> row(String name, Object total, Stream<?> stages, String note) {
    List<Object> row = new ArrayList<>(List.of(name, total));
    stages.forEach(row::add);
    row.add(note);
    return row;
  }
}
