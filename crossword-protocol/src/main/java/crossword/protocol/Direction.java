package crossword.protocol;

import com.fasterxml.jackson.annotation.JsonValue;

/** The way an entry runs. */
public enum Direction {
  ACROSS,
  DOWN;

  /** Returns the direction as frames and players spell it. */
  @JsonValue
  @Override
  public String toString() {
    return this == ACROSS ? "across" : "down";
  }
}
