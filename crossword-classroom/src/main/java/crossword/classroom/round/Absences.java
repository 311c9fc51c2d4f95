package crossword.classroom.round;

import crossword.server.seat.RoomLoop;
import crossword.server.seat.RoomTimer;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Ends a round in which everyone present has finished, once the others have been away for a minute.
 */
final class Absences {
  private static final Duration WAIT = Duration.ofSeconds(60);

  private final RoomLoop loop;
  private final RoomTimer timer;
  private final Runnable endRound;

  /** The time at which each table was first seen with nobody at it. */
  private final Map<Match, Long> desertedSince = new HashMap<>();

  Absences(RoomLoop loop, Runnable endRound) {
    this.loop = loop;
    this.endRound = endRound;
    timer = new RoomTimer(loop);
  }

  /** Call it whenever someone comes, goes or finishes, and at a pause and its end. */
  void review(Collection<Match> matches, boolean paused) {
    timer.cancel();
    List<Match> running = matches.stream().filter(Match::isRunning).toList();
    List<Match> deserted =
        running.stream().filter(match -> !match.table().anyoneConnected()).toList();
    desertedSince.keySet().retainAll(Set.copyOf(deserted));
    deserted.forEach(match -> desertedSince.putIfAbsent(match, loop.now()));
    // If nobody at all is here, the wifi has failed, and the round waits.
    boolean someoneWaits = matches.stream().anyMatch(match -> match.table().anyoneConnected());
    if (!paused && someoneWaits && !running.isEmpty() && deserted.size() == running.size()) {
      timer.start(WAIT.minusMillis(loop.now() - Collections.max(desertedSince.values())), endRound);
    }
  }
}
