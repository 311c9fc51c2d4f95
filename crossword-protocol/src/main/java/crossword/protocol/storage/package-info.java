/**
 * Internal. Opening a data file safely, for the servers that keep one. They bring the SQLite
 * driver.
 */
@NullMarked
package crossword.protocol.storage;

import org.jspecify.annotations.NullMarked;
