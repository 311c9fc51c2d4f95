/** Internal. The routes behind the host's page and the projector. */
@NullMarked
package crossword.classroom.web;

import org.jspecify.annotations.NullMarked;
