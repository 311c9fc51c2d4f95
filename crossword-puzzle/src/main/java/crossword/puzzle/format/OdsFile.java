package crossword.puzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.puzzle.BadPuzzleException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the visible sheets of an .ods file from its content.xml, which has each cell's text as it
 * is shown. It streams, because a sheet may end with one empty row that is repeated a million
 * times.
 */
final class OdsFile {
  private static final int MOST_CELLS = 2_000_000;

  private final XMLStreamReader xml;
  private final List<Sheet> sheets = new ArrayList<>();
  private final Set<String> hiddenStyles = new HashSet<>();
  private final Map<String, UnaryOperator<String>> shiftingStyles = new HashMap<>();
  private int cellsRead;

  private OdsFile(XMLStreamReader xml) {
    this.xml = xml;
  }

  static List<Sheet> sheets(byte[] content) throws XMLStreamException, BadPuzzleException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    return new OdsFile(factory.createXMLStreamReader(new StringReader(new String(content, UTF_8))))
        .read();
  }

  private List<Sheet> read() throws XMLStreamException, BadPuzzleException {
    String style = "";
    Sheet sheet = new Sheet("");
    int line = 1;
    int column = 0;
    while (xml.hasNext()) {
      switch (xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "") {
        case "style" -> style = attribute("name");
        case "table-properties" -> {
          if (attribute("display").equals("false")) {
            hiddenStyles.add(style);
          }
        }
        case "text-properties" -> shiftingStyles.put(style, shift(attribute("text-position")));
        case "table" -> {
          sheet = new Sheet(attribute("name"));
          line = 1;
          column = 0;
          if (!hiddenStyles.contains(attribute("style-name"))) {
            sheets.add(sheet);
          }
        }
        case "table-column" -> {
          int next = Math.min(column + count("number-columns-repeated"), Row.MOST_COLUMNS);
          if (isHidden()) {
            sheet.hideColumns(column, next - 1);
          }
          column = next;
        }
        case "table-row" -> line += readRow(sheet, line);
        default -> {}
      }
    }
    return sheets;
  }

  private static UnaryOperator<String> shift(String position) {
    return position.matches("(?:super|[1-9]).*")
        ? Markup::raised
        : position.matches("(?:sub|-).*") ? Markup::lowered : text -> text;
  }

  /** Returns how many rows the element stands for. */
  private int readRow(Sheet sheet, int line) throws XMLStreamException, BadPuzzleException {
    int rows = count("number-rows-repeated");
    boolean hidden = isHidden();
    List<String> cells = new ArrayList<>();
    Map<Integer, String> doubts = new HashMap<>();
    while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
      int columns = Math.min(count("number-columns-repeated"), Row.MOST_COLUMNS - cells.size());
      boolean error =
          "error"
              .equals(
                  xml.getAttributeValue(
                      "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0",
                      "value-type"));
      String text = text(false);
      if (error) {
        doubts.put(cells.size(), Sheet.error("in column " + (cells.size() + 1)));
      }
      cells.addAll(Collections.nCopies(columns, error ? "" : text));
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isBlank()) {
      cells.remove(cells.size() - 1);
    }
    for (int i = 0; i < (cells.isEmpty() ? 1 : rows); i++) {
      cellsRead += cells.size();
      if (cellsRead > MOST_CELLS) {
        throw new BadPuzzleException(
            0, "The workbook has more than " + MOST_CELLS + " cells. Save its list as CSV.");
      }
      sheet.add(line + i, cells, doubts, hidden);
    }
    return rows;
  }

  /**
   * Reads to the end of the current element, and returns the text in it. {@code inCell} says that
   * its parent is a cell.
   */
  private String text(boolean inCell) throws XMLStreamException {
    String element = xml.getLocalName();
    UnaryOperator<String> shift =
        element.equals("span") ? shiftingStyles.get(attribute("style-name")) : null;
    StringBuilder text = new StringBuilder();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      text.append(
          xml.isStartElement()
              ? text(element.endsWith("table-cell"))
              : xml.isCharacters() ? xml.getText() : "");
    }
    return switch (element) {
      case "s", "tab" -> " ";
      case "p", "h", "line-break" -> text + "\n";
      case "span" -> shift == null ? text.toString() : shift.apply(text.toString());
      // A shape, a picture or a comment stands in the cell that it is anchored to.
      default ->
          (inCell || element.matches("annotation|frame|custom-shape|ruby-text"))
              ? ""
              : text.toString();
    };
  }

  private boolean isHidden() {
    return attribute("visibility").matches("collapse|filter");
  }

  private int count(String name) {
    return attribute(name).matches("[1-9]\\d{0,6}") ? Integer.parseInt(attribute(name)) : 1;
  }

  private String attribute(String name) {
    String value = xml.getAttributeValue(null, name);
    return value == null ? "" : value;
  }
}
