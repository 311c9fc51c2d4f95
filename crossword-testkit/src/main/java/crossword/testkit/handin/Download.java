package crossword.testkit.handin;

import crossword.runtime.files.FileFaults;
import crossword.testkit.handin.HandIn.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A class's work, in a folder or in the zip that Moodle or Canvas gives. Nothing is unpacked here.
 *
 * <pre>
 * Full Name_123_assignsubmission_file_/work.zip       Moodle, in folders
 * Full Name_123_assignsubmission_file_server.py       Moodle, flat
 * namefull_LATE_123_4567_server-1.py                  Canvas
 * any name/server.py, or any name.zip                 by hand
 * </pre>
 */
public final class Download implements AutoCloseable {
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?s)(?<student>.*)_(?<id>\\d+)_assignsubmission_(?:file|onlinetext|comments)_?(?<file>.*)");
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?s)(?<student>.+?)_(?:(?i:LATE)_)?(?<id>\\d+)_(?:\\d+_|(?=(?:text|link)\\.html))(?<file>.+)");

  private final @Nullable ZipFile zip;
  private final Map<String, HandIn> handIns = new TreeMap<>();
  private final Set<String> strays = new TreeSet<>();

  /** In a folder, the files and folders that are {@code ours} are no student's. */
  public Download(Path source, Set<Path> ours) throws IOException {
    List<Item> items = new ArrayList<>();
    try {
      zip = Files.isRegularFile(source) ? Archives.openZip(source) : null;
      if (zip != null) {
        items.addAll(Archives.itemsOf(zip));
      } else {
        list(source.toAbsolutePath().normalize(), List.of(), ours, items);
      }
    } catch (IOException fault) {
      throw FileFaults.cannot("read", source, fault);
    }
    items.removeIf(item -> item.path().get(0).startsWith("."));
    unwrapped(items).forEach(this::sort);
    if (handIns.isEmpty()) {
      close();
      throw new IOException(
          "There is no submission in " + source + ". Give each student a folder or a zip in it.");
    }
  }

  public static HandIn ofOneStudent(Path folder) throws IOException {
    List<Item> items = new ArrayList<>();
    list(folder, List.of("work"), Set.of(), items);
    return new HandIn("", "", "", items);
  }

  /** Links inside a submission are left out, since one could lead to any file of the user's. */
  private static void list(Path folder, List<String> names, Set<Path> ours, List<Item> items)
      throws IOException {
    int before = items.size();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String name = FileNames.of(file);
        List<String> path = Stream.concat(names.stream(), Stream.of(name)).toList();
        if (Item.isClutter(name)
            || ours.contains(file)
            || (!names.isEmpty() && Files.isSymbolicLink(file))) {
          continue;
        }
        if (Files.isDirectory(file)) {
          list(file, path, ours, items);
        } else if (Files.isRegularFile(file)) {
          items.add(new Item(path, () -> Files.newInputStream(file)));
        }
      }
    } catch (IOException | UncheckedIOException unreadable) {
      if (names.isEmpty()) {
        throw unreadable;
      }
      items.add(
          placeholder(
              names,
              () -> {
                throw new IOException("its folder " + String.join("/", names) + " cannot be read");
              }));
    }
    if (names.size() == 1 && items.size() == before) {
      items.add(placeholder(names, InputStream::nullInputStream));
    }
  }

  /** Stands for a folder that gives no file, so that its student still gets a row. */
  private static Item placeholder(List<String> folder, HandIn.Source source) {
    return new Item(Stream.concat(folder.stream(), Stream.of(".empty")).toList(), source);
  }

  /** One folder around everything is a wrapping, unless it is the only student's. */
  private List<Item> unwrapped(List<Item> items) {
    if (items.stream().map(item -> item.path().get(0)).distinct().count() != 1
        || items.get(0).path().size() == 1
        || MOODLE.matcher(items.get(0).path().get(0)).matches()) {
      return items;
    }
    List<Item> inside = items.stream().map(Item::withoutFirstName).toList();
    boolean fromASite = inside.stream().anyMatch(item -> siteName(item).isPresent());
    boolean onlyFolders =
        inside.stream()
            .allMatch(item -> item.path().size() > 1 || Archives.isArchive(item.path().get(0)));
    return fromASite || (zip != null && onlyFolders) ? inside : items;
  }

  private static Optional<Matcher> siteName(Item item) {
    return (item.path().size() == 1 ? Stream.of(MOODLE, CANVAS) : Stream.of(MOODLE))
        .map(pattern -> pattern.matcher(item.path().get(0)))
        .filter(Matcher::matches)
        .findFirst();
  }

  private void sort(Item item) {
    String first = item.path().get(0);
    Matcher site = siteName(item).orElse(null);
    boolean inFolder = item.path().size() > 1;
    if (site != null) {
      String student = site.group("student");
      String name =
          inFolder
              ? first.replaceFirst("_(onlinetext|comments)(_?)$", "_file$2")
              : student + "_" + site.group("id");
      add(
          new HandIn(name, site.group("id"), student, new ArrayList<>()),
          inFolder
              ? item.withoutFirstName()
              : new Item(List.of(site.group("file")), item.source()));
    } else if (inFolder || Archives.isArchive(first)) {
      String name = inFolder ? first : Archives.withoutEnding(first);
      add(new HandIn(name, "", name, new ArrayList<>()), inFolder ? item.withoutFirstName() : item);
    } else {
      strays.add(first);
    }
  }

  private void add(HandIn owner, Item item) {
    handIns.computeIfAbsent(owner.name(), name -> owner).items().add(item);
  }

  public List<HandIn> handIns() {
    return List.copyOf(handIns.values());
  }

  /** Returns the names of the files that are no student's. */
  public Set<String> strays() {
    return strays;
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
