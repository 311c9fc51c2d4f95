/** Internal. A host's library of puzzles, and the one that they are getting ready. */
@NullMarked
package crossword.classroom.draft;

import org.jspecify.annotations.NullMarked;
