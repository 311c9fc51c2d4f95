package crossword.script.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LaunchedTest {
  @Test
  void aReportKeepsTheMessageAndTheProgramsOwnCalls() {
    String printed =
        "\u001b[31mjava.lang.IllegalStateException: no\u001b[0m\n"
            + "\tat com.fasterxml.jackson.Parser.read(Parser.java:1)\n"
            + "\tat course.Session.channelRead0(Session.java:20)\n"
            + "\tat io.netty.channel.Pipeline.fire(Pipeline.java:2)\n".repeat(50)
            + "\tat java.base/java.lang.Thread.run(Thread.java:3)\n\u001b[0m";

    assertThat(Launched.withoutNoise(printed))
        .containsExactly(
            "java.lang.IllegalStateException: no",
            "\tat ...",
            "\tat course.Session.channelRead0(Session.java:20)",
            "\tat ...");
  }
}
