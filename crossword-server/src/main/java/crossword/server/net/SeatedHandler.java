package crossword.server.net;

import crossword.protocol.ClientFrame;
import crossword.protocol.ErrorCode;
import crossword.protocol.ServerFrame;
import crossword.puzzle.Label;
import crossword.runtime.net.Limits;
import crossword.server.game.Move;
import crossword.server.room.Visitor;
import io.netty.channel.ChannelHandlerContext;

/**
 * A session after its JOIN. It writes nothing itself: every answer takes its turn in the room's
 * outbox.
 */
final class SeatedHandler extends SessionHandler {
  private final Visitor visitor;

  SeatedHandler(Sessions sessions, Visitor visitor) {
    super(sessions);
    this.visitor = visitor;
  }

  @Override
  void accept(ChannelHandlerContext context, ClientFrame frame) {
    if (frame instanceof ClientFrame.Guess guess) {
      guess(context, guess);
    } else if (frame instanceof ClientFrame.Hint hint) {
      visitor.offer(new Move.Hint(new Label(hint.number(), hint.direction())), hint.turn());
    } else if (frame instanceof ClientFrame.Join join) {
      checked(context, join).ifPresent(visitor::joinAgain);
    } else if (frame instanceof ClientFrame.Leave) {
      ended = true;
      visitor.leave();
    } else {
      refuse(context, ErrorCode.UNEXPECTED_FRAME.frame("That frame has no meaning here."));
    }
  }

  private void guess(ChannelHandlerContext context, ClientFrame.Guess guess) {
    if (guess.answer().codePointCount(0, guess.answer().length()) > Limits.GUESS_CHARACTERS) {
      refuse(
          context,
          ErrorCode.BAD_FRAME.frame(
              "A guess may have " + Limits.GUESS_CHARACTERS + " characters at most."));
    } else {
      visitor.offer(
          new Move.Guess(new Label(guess.number(), guess.direction()), guess.answer()),
          guess.turn());
    }
  }

  @Override
  void pinged(ChannelHandlerContext context) {
    super.pinged(context);
    visitor.pinged();
  }

  @Override
  void send(ChannelHandlerContext context, ServerFrame frame) {
    visitor.reply(frame);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    ended = true;
    visitor.disconnected();
  }
}
