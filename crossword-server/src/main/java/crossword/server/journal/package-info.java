/** Internal. What must outlive the process, and the interface that rooms write it to. */
@NullMarked
package crossword.server.journal;

import org.jspecify.annotations.NullMarked;
