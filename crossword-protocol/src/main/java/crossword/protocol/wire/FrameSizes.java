package crossword.protocol.wire;

/** The most bytes that one frame may have. A framer refuses a longer one. */
public final class FrameSizes {
  public static final int FROM_CLIENT = 16 * 1024;

  /** The BOARD at the start of a game. A puzzle that needs more is refused when it is read. */
  public static final int EMPTY_BOARD = 1024 * 1024;

  /** Leaves room for a BOARD whose letters and solvers have been filled in. */
  public static final int FROM_SERVER = 2 * EMPTY_BOARD;

  private FrameSizes() {}
}
