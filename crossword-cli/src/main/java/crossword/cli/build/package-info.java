/** Internal. Steps of the build, which are left out of the jar. */
@NullMarked
package crossword.cli.build;

import org.jspecify.annotations.NullMarked;
