/** Internal. The journal in SQLite: writing it, and reading it back. */
@NullMarked
package crossword.server.store;

import org.jspecify.annotations.NullMarked;
