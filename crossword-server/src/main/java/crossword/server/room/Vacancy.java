package crossword.server.room;

/** What an open room has to offer a newcomer. */
enum Vacancy {
  FREE_SEAT,
  /** Its first client is still choosing the number of players, so a newcomer would have to wait. */
  UNDECIDED,
  /** It keeps seats for a rematch. A newcomer may be one of those players, without their token. */
  KEPT_SEAT,
  /** Nobody is connected to its game. A newcomer who finds no other room may end that game. */
  NOBODY_CONNECTED,
  NONE
}
