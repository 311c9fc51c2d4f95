package crossword.script.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crossword.script.language.Shown;
import crossword.script.stage.Transcript.Event;
import crossword.script.stage.Transcript.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Draws conversations as ladder diagrams, on one page that needs no other file. Each client and the
 * server has an upright line, and time runs down it. An arrow is one write or one read.
 */
public final class Ladder {
  private Ladder() {}

  public static String page(List<Outcome> outcomes) {
    String failedFirst =
        outcomes.stream()
            .sorted(Comparator.comparing(outcome -> outcome.status() != Outcome.Status.FAILED))
            .map(
                outcome ->
                    section(
                        outcome.file().toString(),
                        outcome,
                        outcome.status() == Outcome.Status.FAILED || outcomes.size() <= 3))
            .collect(joining());
    return page("Conversations", "<p>" + Outcome.summary(outcomes) + "</p>\n" + failedFirst);
  }

  /** {@code body} is HTML. */
  public static String page(String title, String body) {
    try (InputStream style = requireNonNull(Ladder.class.getResourceAsStream("ladder.css"))) {
      return """
          <!doctype html>
          <html lang="en">
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <title>%1$s</title>
          <style>
          %2$s</style>
          <main>
          <h1>%1$s</h1>
          %3$s</main>
          </html>
          """
          .formatted(escaped(title), new String(style.readAllBytes(), UTF_8), body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the HTML for one script, folded unless it is {@code open}. */
  public static String section(String name, Outcome outcome, boolean open) {
    String status = outcome.status().name().toLowerCase(Locale.ROOT);
    String reason =
        outcome.reason().isEmpty()
            ? ""
            : "<pre class=\"reason\">" + escaped(outcome.reason()) + "</pre>\n";
    Outcome.Conversation conversation = outcome.conversation();
    return "<details class=\"%1$s\"%2$s>\n<summary><b>%1$s</b> %3$s <small>%4$s</small></summary>\n%5$s</details>\n"
        .formatted(
            status,
            open ? " open" : "",
            escaped(name),
            (outcome.tried().runs() > 1 ? outcome.tried() + "; " : "") + Shown.time(outcome.time()),
            conversation == null ? reason : diagram(conversation, reason));
  }

  private static String diagram(Outcome.Conversation conversation, String reason) {
    List<Event> events = conversation.transcript().events();
    List<String> clients =
        events.stream().map(Event::who).filter(who -> !who.isEmpty()).distinct().toList();
    StringBuilder html = new StringBuilder();
    html.append("<p>").append(escaped(conversation.about())).append("</p>\n");
    html.append(
        "<div class=\"ladder\" style=\"--last:"
            + Math.max(0, clients.size() - 1)
            + "\">\n<div class=\"heads\">");
    for (int i = 0; i < clients.size(); i++) {
      html.append(
          "<span class=\"head\" style=\"--at:"
              + i
              + "\"><span>"
              + escaped(clients.get(i))
              + "</span></span>");
    }
    html.append("<span class=\"head server\"><span>server</span></span></div>\n");
    if (conversation.transcript().forgotten() > 0) {
      html.append(
          "<div class=\"row\"><div class=\"step\">"
              + conversation.transcript().forgotten()
              + " earlier events are left out.</div></div>\n");
    }
    Event lastStep =
        events.stream()
            .filter(event -> event.kind() == Kind.STEP)
            .reduce((first, second) -> second)
            .orElse(null);
    for (Event event : events) {
      boolean failedHere = !reason.isEmpty() && event.equals(lastStep);
      html.append(row(event, clients.indexOf(event.who()), conversation.forClients(), failedHere));
    }
    html.append("</div>\n").append(reason);
    if (!conversation.programReport().isEmpty()) {
      html.append("<pre>")
          .append(escaped(String.join("\n", conversation.programReport())))
          .append("</pre>\n");
    }
    return html.toString();
  }

  private static String row(Event event, int client, boolean forClients, boolean failedHere) {
    if (event.kind() == Kind.STEP) {
      return "<div class=\"row%s\"><span class=\"when\">line %s</span><div class=\"step\">%s%s</div></div>\n"
          .formatted(
              failedHere ? " failure" : "",
              event.number(),
              failedHere ? "<b>&#x2717; failed here:</b> " : "",
              escaped(FailureText.source(event)));
    }
    boolean bytes = event.kind() == Kind.BYTES_IN || event.kind() == Kind.BYTES_OUT;
    String direction = FailureText.comesFromClient(event, forClients) ? "to-server" : "to-client";
    return "<div class=\"row\"><span class=\"when\">%s</span><div class=\"%s\" style=\"--at:%s\">%s</div></div>\n"
        .formatted(
            Shown.time(event.time()),
            event.kind() == Kind.NOTE ? "note" : "arrow " + direction + (bytes ? "" : " signal"),
            client,
            bytes ? label(event) : escaped(event.text()));
  }

  /** Text is broken after each line end, so that every message in a read can be seen. */
  private static String label(Event event) {
    String shown = Shown.of(event.start());
    if (Shown.isText(event.start())) {
      shown =
          Stream.of(new String(event.start(), ISO_8859_1).split("(?<=\n)", -1))
              .map(line -> Shown.text(line.getBytes(ISO_8859_1), 0).text())
              .collect(joining("\n"));
    }
    return escaped(shown.stripTrailing()) + " <small>" + Shown.count(event.number()) + "</small>";
  }

  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
