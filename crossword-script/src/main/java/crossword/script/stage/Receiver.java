package crossword.script.stage;

/** Takes what a connection brings to the runner. */
public interface Receiver {
  /** Returns false if there is no room, and then the caller drops the connection. */
  boolean add(byte[] bytes);

  /** {@code how} completes "the connection was", as "closed" and "reset" do. */
  void end(String how);
}
