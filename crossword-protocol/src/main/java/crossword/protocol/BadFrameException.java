package crossword.protocol;

import io.netty.handler.codec.DecoderException;

/** Bytes that were framed well but hold no frame. The next frame is still readable. */
public final class BadFrameException extends DecoderException {
  private static final long serialVersionUID = 1;

  BadFrameException(String message) {
    super(message);
  }
}
