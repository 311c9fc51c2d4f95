/** Internal. Joining and leaving: how a JOIN finds its room, and the rooms that players open. */
@NullMarked
package crossword.server.room;

import org.jspecify.annotations.NullMarked;
