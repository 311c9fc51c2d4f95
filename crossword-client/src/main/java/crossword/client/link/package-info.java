/** Internal. The client's connection, and the events that it hands to the console thread. */
@NullMarked
package crossword.client.link;

import org.jspecify.annotations.NullMarked;
