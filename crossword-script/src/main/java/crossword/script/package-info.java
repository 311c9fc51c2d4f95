/**
 * Tests any Netty pipeline, or a live program, with scripted conversations. Start at {@link
 * crossword.script.Conversations}. Supported API; the packages below this one are not.
 */
@NullMarked
package crossword.script;

import org.jspecify.annotations.NullMarked;
