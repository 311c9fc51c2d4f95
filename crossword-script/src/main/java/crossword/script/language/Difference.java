package crossword.script.language;

/** How a message differs from what was expected, and the offset of its first wrong byte. */
public record Difference(String words, int offset) {}
