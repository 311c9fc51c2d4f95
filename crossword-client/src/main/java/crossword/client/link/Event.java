package crossword.client.link;

import crossword.protocol.ServerFrame;

/**
 * Something for the console thread to deal with. All events reach it through one blocking queue.
 */
public sealed interface Event {
  record Received(ServerFrame frame) implements Event {}

  record Lost() implements Event {}

  /** Input from the player, as the work that it calls for. */
  record Input(Runnable work) implements Event {}

  /** The input has ended, or the player pressed Ctrl-C. */
  record Quit() implements Event {}
}
