/** Internal. The pages, and the host's functions behind them. */
@NullMarked
package crossword.server.web;

import org.jspecify.annotations.NullMarked;
