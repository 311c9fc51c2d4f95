package crossword.script.stage;

/** The runner's end of one connection. What comes back goes to a {@link Receiver}. */
public interface Wire {
  void write(byte[] bytes);

  void close();

  void reset();

  /** Ends the sending side, and goes on reading. */
  void halfClose();

  void setReading(boolean reading);
}
