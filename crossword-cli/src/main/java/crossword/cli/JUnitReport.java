package crossword.cli;

import crossword.runtime.text.SafeText;
import crossword.script.report.Outcome;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Script results in the XML that CI servers read. */
final class JUnitReport {
  private JUnitReport() {}

  static String of(List<Outcome> results) throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "scripts");
    xml.writeAttribute("tests", "" + results.size());
    xml.writeAttribute("failures", "" + Outcome.count(results, Outcome.Status.FAILED));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", "" + Outcome.count(results, Outcome.Status.SKIPPED));
    for (Outcome result : results) {
      xml.writeCharacters("\n  ");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", "scripts");
      xml.writeAttribute("name", SafeText.of(result.file().toString()));
      xml.writeAttribute("time", "" + result.time().toMillis() / 1000.0);
      if (result.status() != Outcome.Status.PASSED) {
        List<String> lines =
            result.detail().replaceAll("[\\uFFFE\\uFFFF]", "?").lines().map(SafeText::of).toList();
        xml.writeStartElement(result.status() == Outcome.Status.FAILED ? "failure" : "skipped");
        xml.writeAttribute("message", lines.get(0));
        xml.writeCharacters(String.join("\n", lines));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    return text + "\n";
  }
}
