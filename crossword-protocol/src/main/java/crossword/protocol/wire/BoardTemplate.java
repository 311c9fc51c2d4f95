package crossword.protocol.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.EncoderException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes one puzzle's BOARD frames by copying. A BOARD is far the largest frame, and nearly all of
 * it stays the same through a game. So Jackson encodes it once, with every answer, and each BOARD
 * is a copy of that with two kinds of change:
 *
 * <pre>
 * "cells":[["C","A","T"],["O",null,null]],"entries":[{"number":1,...},{"number":1,...}]
 *                          ^ a hidden letter is left out            ^ ,"solvedBy":2 is put in
 * </pre>
 */
public final class BoardTemplate {
  private static final JsonFactory JSON = new JsonFactory();
  private static final byte[] SOLVED_BY = ",\"solvedBy\":".getBytes(US_ASCII);
  private static final byte[] CLOSED = ",\"closed\":true".getBytes(US_ASCII);

  /** The most bytes that are put into one entry. */
  private static final int LONGEST_ADDITION = SOLVED_BY.length + 5;

  /** Where a square's letter stands, between its quotes. Squares count in reading order. */
  private record Letter(int square, int start, int end) {}

  private final byte[] template;
  private final List<Letter> letters = new ArrayList<>();

  /** Where each entry's closing brace stands. */
  private final List<Integer> entryEnds = new ArrayList<>();

  /** Takes the JSON of a BOARD that shows every letter, and has no entry solved or closed. */
  public BoardTemplate(byte[] boardWithAnswers) {
    template = boardWithAnswers;
    try (JsonParser parser = JSON.createParser(template)) {
      int square = 0;
      String field = "";
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        if (token == JsonToken.FIELD_NAME && parser.getParsingContext().getNestingDepth() == 1) {
          field = parser.currentName();
        } else if (field.equals("cells") && token == JsonToken.VALUE_NULL) {
          square++;
        } else if (field.equals("cells") && token == JsonToken.VALUE_STRING) {
          parser.finishToken();
          int end = (int) parser.currentLocation().getByteOffset();
          letters.add(new Letter(square++, start + 1, end - 1));
        } else if (field.equals("entries")
            && token == JsonToken.END_OBJECT
            && !parser.getParsingContext().inRoot()) {
          entryEnds.add(start);
        }
      }
    } catch (IOException e) {
      throw new EncoderException(e);
    }
  }

  /**
   * Returns a board in play.
   *
   * @param shown whether a square's letter may be seen
   * @param solvedBy the seat that solved the entry with this index, or null
   * @param closed whether hints closed the entry with this index
   */
  public SharedFrame board(
      IntPredicate shown, IntFunction<@Nullable Integer> solvedBy, IntPredicate closed) {
    byte[] space = new byte[template.length + entryEnds.size() * LONGEST_ADDITION];
    ByteBuf json = Unpooled.wrappedBuffer(space).clear();
    int copied = 0;
    for (Letter letter : letters) {
      if (!shown.test(letter.square())) {
        json.writeBytes(template, copied, letter.start() - copied);
        copied = letter.end();
      }
    }
    for (int entry = 0; entry < entryEnds.size(); entry++) {
      int end = entryEnds.get(entry);
      json.writeBytes(template, copied, end - copied);
      copied = end;
      Integer seat = solvedBy.apply(entry);
      if (seat != null) {
        json.writeBytes(SOLVED_BY).writeCharSequence(seat.toString(), US_ASCII);
      } else if (closed.test(entry)) {
        json.writeBytes(CLOSED);
      }
    }
    return new SharedFrame(json.writeBytes(template, copied, template.length - copied));
  }
}
