package crossword.server.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import crossword.protocol.ClientFrame;
import crossword.protocol.ServerFrame;
import crossword.server.ServerOptions;
import crossword.server.VirtualServer;
import crossword.server.game.Verdict;
import crossword.server.journal.Change;
import crossword.server.journal.Journal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

/** The coordinator against a journal that answers only when the test says so. */
class GameCoordinatorTest {
  private final Journal journal = mock();
  private final Deque<Consumer<Boolean>> pending = new ArrayDeque<>();

  @AutoClose
  private final VirtualServer server = new VirtualServer(new ServerOptions(), journal, List.of());

  private VirtualServer.Client ada;
  private VirtualServer.Client bob;

  @BeforeEach
  void seatTwoPlayers() {
    doAnswer(call -> pending.add(call.getArgument(1))).when(journal).write(any(), any());
    ada = server.join("'players':2");
    bob = server.join("");
    assertThat(ada.heard()).as("before the seat is committed").isEmpty();
    commit(true);
    ada.frames();
    bob.frames();
    clearInvocations(journal);
  }

  private void commit(boolean safe) {
    while (!pending.isEmpty()) {
      pending.remove().accept(safe);
    }
    server.network.settle();
  }

  @Test
  void nothingIsAnnouncedBeforeItsCommitAndErrorsKeepTheirPlace() {
    ada.guess("across", 1, "dog");
    bob.guess("across", 1, "cat");
    assertThat(bob.heard()).isEmpty();

    commit(true);

    assertThat(bob.heard()).containsExactly("RESULT", "BOARD", "not_your_turn", "PROMPT");
    ArgumentCaptor<List<Change>> written = ArgumentCaptor.captor();
    verify(journal).write(written.capture(), any());
    assertThat(written.getValue())
        .singleElement()
        .extracting("turn", "seat", "verdict", "nextSeat")
        .containsExactly(1, 1, Verdict.WRONG, 2);
  }

  @Test
  void aRefusedMoveNeverHoldsThePermit() {
    bob.guess("across", 1, "cat");
    ada.guess("across", 7, "cat");
    verifyNoInteractions(journal);

    ada.guess("across", 1, "cat");
    commit(true);

    assertThat(ada.heard()).containsExactly("no_such_clue", "RESULT", "BOARD", "PROMPT");
  }

  @Test
  void aPlayerWhoGoesJustAfterMovingLosesTheNextTurnInstead() {
    ada.guess("across", 1, "cat").close();
    commit(true);
    commit(true);

    assertThat(bob.frames())
        .contains(new ServerFrame.Pass(1, 2, "left"))
        .endsWith(ServerFrame.Prompt.guess(2, 3, null));
  }

  @Test
  void aShutdownIsNoAbsenceSoTheSavedTurnStays() {
    server.connections.shutDown(true);
    server.network.advance(Duration.ofSeconds(20));

    assertThat(bob.frames())
        .singleElement()
        .extracting("code", "saved")
        .containsExactly("shutting_down", true);
    verifyNoInteractions(journal);
  }

  @Test
  void aMoveThatCannotBeSavedIsNeverAnnounced() {
    ada.guess("across", 1, "cat");

    commit(false);

    assertThat(bob.heard()).containsExactly("server_error");
  }

  @Test
  void aGameWhosePlayersLeaveDuringItsLastCommitStillEnds() {
    VirtualServer.Client watcher = server.join("'watch':true");
    bob.send(new ClientFrame.Leave());
    ada.guess("across", 1, "cat");
    commit(true);
    ada.guess("down", 1, "cow").send(new ClientFrame.Leave());

    commit(true);

    assertThat(watcher.heard()).endsWith("RESULT", "BOARD", "SCORE");
    assertThat(server.join("").heard()).containsExactly("PROMPT");
  }
}
