package crossword.server.room;

import java.util.List;

/** A client as a room sees it, whatever its framing. Any thread may call it. */
public interface Connection {
  String address();

  /** Writes encoded frames in one flush, and then closes if {@code last}. */
  void deliver(List<byte[]> frames, boolean last);
}
