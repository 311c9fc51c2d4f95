package crossword.testkit.tap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import crossword.protocol.Framing;
import crossword.script.language.Shown;
import crossword.testkit.tap.Happening.Kind;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/**
 * A recording with its reads put together into messages. Bytes that are no message in a framing
 * that scripts know stay bytes, so that any protocol can be recorded.
 */
final class Messages {
  private final List<Happening> all = new ArrayList<>();
  private final Map<Integer, Framing> framings = new HashMap<>();
  private boolean bareJson;

  Messages(List<Happening> seen) {
    seen.stream()
        .collect(groupingBy(Happening::connection, TreeMap::new, Collectors.toList()))
        .forEach(this::addConnection);
    all.sort(Comparator.comparing(Happening::time));
  }

  List<Happening> all() {
    return all;
  }

  Framing framingOf(int connection) {
    return framings.getOrDefault(connection, Framing.LINES);
  }

  boolean isBareJson() {
    return bareJson;
  }

  private void addConnection(int connection, List<Happening> seen) {
    // Both ends close in the end. Only the first to do so is a step.
    List<Happening> open = seen.stream().takeWhile(each -> each.kind() != Kind.CLOSED).toList();
    if (open.isEmpty() || open.get(0).kind() != Kind.OPENED) {
      return;
    }
    List<Happening> frames = new ArrayList<>();
    List<Happening> reads = open.subList(1, open.size());
    AtomicReference<Happening> current = new AtomicReference<>(open.get(0));
    FrameFinder finder =
        new FrameFinder(
            (from, frame) ->
                frames.add(requireNonNull(current.get()).as(from, Kind.MESSAGE, frame)),
            (from, remark) -> {});
    for (Happening read : reads) {
      current.set(read);
      finder.read(read.from(), read.bytes());
    }
    finder.close();
    boolean allJson =
        !frames.isEmpty()
            && frames.stream()
                .filter(frame -> frame.from() == End.SERVER)
                .allMatch(frame -> frame.json().isPresent());
    boolean framed = allJson && (finder.framing() != Framing.LINES || finder.isBare());
    if (finder.framing() == Framing.WEBSOCKET && !framed) {
      return; // A browser that fetched a page is no part of the conversation.
    }
    all.add(open.get(0));
    all.addAll(
        framed
            ? frames
            : reads.stream().allMatch(read -> Shown.isText(read.bytes())) || allJson
                ? lines(reads)
                : reads);
    seen.stream().skip(open.size()).findFirst().ifPresent(all::add);
    if (framed) {
      framings.put(connection, finder.framing());
      bareJson |= finder.isBare();
    }
  }

  private static List<Happening> lines(List<Happening> reads) {
    List<Happening> lines = new ArrayList<>();
    Map<End, ByteArrayOutputStream> unfinished = new EnumMap<>(End.class);
    for (Happening read : reads) {
      // A prompt has no line end, and is answered all the same. Half a JSON frame is no prompt.
      unfinished.forEach(
          (from, start) -> {
            if (from != read.from() && start.size() > 0 && !start.toString(UTF_8).startsWith("{")) {
              lines.add(read.as(from, Kind.BYTES, start.toByteArray()));
              start.reset();
            }
          });
      ByteArrayOutputStream line =
          unfinished.computeIfAbsent(read.from(), first -> new ByteArrayOutputStream());
      for (byte each : read.bytes()) {
        line.write(each);
        if (each == '\n') {
          lines.add(line(read, line.toByteArray()));
          line.reset();
        }
      }
    }
    unfinished.forEach(
        (from, start) -> {
          if (start.size() > 0) {
            lines.add(reads.get(reads.size() - 1).as(from, Kind.BYTES, start.toByteArray()));
          }
        });
    return lines;
  }

  /** A line is a message if an arrow step would stand for the very same bytes, or the same JSON. */
  private static Happening line(Happening read, byte[] bytes) {
    String text =
        new String(bytes, UTF_8).replaceFirst(read.from() == End.SERVER ? "\r?\n\\z" : "\n\\z", "");
    Happening message = read.as(read.from(), Kind.MESSAGE, text.getBytes(UTF_8));
    boolean plain =
        text.equals(text.strip())
            && text.equals(Shown.text(text))
            && !text.matches("(\\.\\.\\.|\\{).*|.*[$?]\\{.*");
    return !text.contains("\uFFFD") && (plain || message.json().isPresent())
        ? message
        : read.as(read.from(), Kind.BYTES, bytes);
  }
}
