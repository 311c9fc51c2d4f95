package crossword.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import crossword.classroom.room.Host;
import crossword.classroom.room.HostCommand;
import crossword.classroom.room.HostView;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.journal.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;

class HostFaultTest {
  @ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(
      classes = {IllegalStateException.class, StackOverflowError.class})
  void aCommandThatThrowsIsAnsweredAndOnlyAnErrorStopsTheServer(Class<? extends Throwable> fault) {
    Journal journal = mock();
    when(journal.nextId()).thenReturn(1L).thenThrow(fault);
    List<Throwable> fatal = new ArrayList<>();
    Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> fatal.add(thrown));
    try (VirtualServer server = new VirtualServer(new ServerOptions(), journal, List.of())) {
      CompletableFuture<HostView> cleared =
          Host.install(server.context, server.directory, List.of()).run(new HostCommand.Clear());
      server.network.settle();

      assertThat(cleared).isCompletedExceptionally();
      assertThat(fatal).hasSize(Error.class.isAssignableFrom(fault) ? 1 : 0);
    } finally {
      Thread.currentThread().setUncaughtExceptionHandler(null);
    }
  }
}
