/** Internal. Games in SQLite: the journal's writer, its reader, and results. */
@NullMarked
package crossword.server.store;

import org.jspecify.annotations.NullMarked;
