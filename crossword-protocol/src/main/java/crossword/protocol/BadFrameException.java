package crossword.protocol;

import io.netty.handler.codec.DecoderException;

/**
 * A whole message that is not a valid frame. Its end is known, so the next one can still be read.
 */
public final class BadFrameException extends DecoderException {
  private static final long serialVersionUID = 1;

  BadFrameException(String message) {
    super(message);
  }
}
