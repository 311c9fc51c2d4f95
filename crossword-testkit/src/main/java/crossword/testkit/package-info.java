/**
 * Runs conversation scripts against a server or a client. Supported API; the packages below this
 * one are not.
 */
@NullMarked
package crossword.testkit;

import org.jspecify.annotations.NullMarked;
