package crossword.script.stage;

/** The runner's end of one connection. What comes back is put in an {@link Inbox}. */
public interface Wire {
  void write(byte[] bytes);

  void close();

  void reset();

  /** Ends the sending side, and goes on reading. */
  void halfClose();

  void setReading(boolean reading);
}
