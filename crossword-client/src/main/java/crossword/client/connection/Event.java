package crossword.client.connection;

import crossword.protocol.ServerFrame;

/**
 * Something for the console thread to deal with. All events reach it through one blocking queue.
 */
public sealed interface Event {
  record Received(ServerFrame frame) implements Event {}

  /** The connection to the server has closed. */
  record Lost() implements Event {}

  /** The player has typed something. {@code work} deals with it, on the console thread. */
  record Input(Runnable work) implements Event {}

  /** The terminal's window was closed. The player may want their seat back in another. */
  record TerminalGone() implements Event {}

  /** The input has ended, or the player pressed Ctrl-C. */
  record Quit() implements Event {}
}
