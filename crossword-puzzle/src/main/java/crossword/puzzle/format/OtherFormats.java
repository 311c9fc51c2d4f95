package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crossword.puzzle.BadPuzzleException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The formats that people bring and that we do not read. Each is refused by name, with a way out.
 */
final class OtherFormats {
  private static final int SAMPLE = 20_000;
  private static final String COPY =
      "Copy its list or table, and paste that into a spreadsheet or a text file.";
  private static final String RETYPE =
      "Put each answer and its question on one row of a spreadsheet or a text file.";
  private static final String OLD_OFFICE = "\\A\u00D0\u00CF\u0011\u00E0";
  private static final String ZIP = "\\APK\u0003\u0004.*";

  private record Format(Pattern sign, String name, String advice) {
    Format(String sign, String name, String advice) {
      this(Pattern.compile(sign, Pattern.DOTALL), name, advice);
    }
  }

  /** A zip file has the names of its parts in plain text. */
  private static final List<Format> BY_BYTES =
      List.of(
          new Format(ZIP + "word/document\\.xml", "a Word document", COPY),
          new Format(OLD_OFFICE + ".*W\0o\0r\0d\0D\0o\0c", "a Word document", COPY),
          new Format(
              OLD_OFFICE,
              "an old Excel workbook, or one with a password",
              "Save it as .xlsx with no password, or as CSV."),
          new Format("\\A\\{\\\\rtf", "a rich text file, as Word and TextEdit save", COPY),
          new Format("\\A%PDF-", "a PDF", COPY),
          new Format(ZIP + "ppt/presentation\\.xml", "a PowerPoint file", COPY),
          new Format(
              ZIP + "mimetypeapplication/vnd\\.oasis\\.opendocument\\.text",
              "a Writer document",
              COPY),
          new Format(
              ZIP + "Index/Document\\.iwa",
              "a Numbers or Pages file",
              "Export its table as Excel or CSV."),
          new Format(ZIP + "h5p\\.json", "an H5P package", RETYPE),
          new Format(
              ZIP + "collection\\.anki2",
              "an Anki package",
              "In Anki, export \"Notes in Plain Text\"."));

  private static final List<Format> BY_TEXT =
      List.of(
          new Format(
              "(?i)\\A\\s*(?=<).*<(?:crossword-compiler|rectangular-puzzle)",
              "a Crossword Compiler .jpz file",
              "Export it as .puz or .ipuz from the program that made it."),
          new Format("\\A\\s*(?=<).*<(?:GLOSSARY|quiz)[\\s>]", "a Moodle XML file", RETYPE),
          new Format(
              "(?i)\\A\\s*<ACROSS PUZZLE",
              "an Across Lite text file",
              "Open it in Across Lite, and save it as .puz."),
          new Format(
              "(?i)\\A\\s*(?:<\\?xml[^>]*>\\s*)?<(?:!doctype html|html[\\s>]|table[^>]*>\\s*<t)",
              "a web page",
              "Open it in a browser. " + COPY),
          new Format("\\A\\s*<\\?xml", "an XML file", RETYPE),
          new Format(
              "\\A\\s*\\{(?=\\s*\")(?=.*\"(?:words|dialogs|cards|mainLibrary)\"\\s*:).*\"(?:clue|answer|mainLibrary)\"\\s*:",
              "H5P content",
              RETYPE),
          new Format("\\A\\s*\\[\\s*[{\\[]\\s*\"", "a JSON list", RETYPE),
          new Format(
              "(?m)^(?:::[^:\n]*+::[^{]{0,500}+\\{|[^{\t\n]*+\\{\\s*(?:[=~][^}]{0,500}+|T|F|TRUE|FALSE)})",
              "a Moodle quiz in GIFT format",
              RETYPE),
          new Format(
              "(?m)^[B-F][.)] [^\n]*+\nANSWER: ?[A-F]\\s*$",
              "a Moodle quiz in Aiken format",
              RETYPE),
          new Format(
              "(?m)^[AD]\\d{1,3}\\. [^\n]* ~ \\S",
              "an .xd puzzle",
              "Convert it to .puz or .ipuz. Or keep only its clues, each written as the answer, a tab and the question."));

  private OtherFormats() {}

  static void refuseBytes(byte[] file) throws BadPuzzleException {
    refuse(new String(file, ISO_8859_1), BY_BYTES);
  }

  static void refuseText(String text) throws BadPuzzleException {
    if (text.indexOf('\0') >= 0) {
      throw new BadPuzzleException(
          0,
          "This is not a text file or a kind of puzzle that Crossword reads. Save it as CSV in UTF-8.");
    }
    // An .ipuz may say what it is only at its end.
    if (!text.contains("ipuz.org")) {
      refuse(text.substring(0, Math.min(text.length(), SAMPLE)), BY_TEXT);
    }
  }

  private static void refuse(String content, List<Format> formats) throws BadPuzzleException {
    for (Format format : formats) {
      if (format.sign().matcher(content).find()) {
        throw new BadPuzzleException(
            0, "This is " + format.name() + ", which Crossword does not read. " + format.advice());
      }
    }
  }
}
