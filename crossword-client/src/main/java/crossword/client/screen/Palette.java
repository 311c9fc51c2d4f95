package crossword.client.screen;

import crossword.client.console.Console;
import crossword.client.console.TerminalConsole;
import org.jline.utils.AttributedStyle;

/**
 * The styles of the screen. Squares have fixed colours, so they look the same on a dark terminal
 * and on a light one. Without colour, only bold, inverse and underline are used.
 */
record Palette(boolean colour) {
  private static final int INK = 16;
  private static final int PENCIL = 240;
  private static final int CLASH = 160;
  private static final int PAPER = 255;
  private static final int SHADED_PAPER = 252;
  private static final int CHOSEN = 229;
  private static final int SHADED_CHOSEN = 228;
  private static final int CURSOR = 220;
  private static final int[] SEATS = {117, 217, 151, 183, 216, 123, 225, 186};

  /** Squares that have no lines between them are told apart by shading every second one. */
  AttributedStyle paper(boolean shaded) {
    return on(shaded ? SHADED_PAPER : PAPER, AttributedStyle.DEFAULT);
  }

  /** On a light terminal, a gap between squares would look like one more square. */
  AttributedStyle gap() {
    return on(INK, AttributedStyle.DEFAULT);
  }

  AttributedStyle chosen(boolean shaded) {
    return on(shaded ? SHADED_CHOSEN : CHOSEN, AttributedStyle.INVERSE);
  }

  AttributedStyle cursor() {
    return on(CURSOR, AttributedStyle.INVERSE.underline());
  }

  AttributedStyle seat(int seat) {
    return on(SEATS[Math.floorMod(seat - 1, SEATS.length)], AttributedStyle.DEFAULT);
  }

  /** Returns a square's style for its number, and for a letter that is only typed. */
  AttributedStyle pencil(AttributedStyle square) {
    return colour ? square.foreground(PENCIL) : square;
  }

  /** Returns a square's style for a known letter that differs from the one typed there. */
  AttributedStyle clash(AttributedStyle square) {
    return colour ? square.foreground(CLASH).bold().underline() : square.bold().underline();
  }

  AttributedStyle of(Console.Tone tone) {
    return TerminalConsole.styleOf(colour ? tone : Console.Tone.PLAIN);
  }

  private AttributedStyle on(int background, AttributedStyle withoutColour) {
    return colour ? AttributedStyle.DEFAULT.foreground(INK).background(background) : withoutColour;
  }
}
