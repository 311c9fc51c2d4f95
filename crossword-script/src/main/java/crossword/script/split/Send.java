package crossword.script.split;

/**
 * Bytes that were sent at once.
 *
 * @param name what a message calls them, such as "line 3"
 * @param followsAnother whether another send on the same connection came just before, so that one
 *     read could hold both
 */
@SuppressWarnings("ArrayRecordComponent") // Sends are never compared.
public record Send(String name, byte[] bytes, boolean followsAnother) {}
