package crossword.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import crossword.puzzle.Accents;
import crossword.puzzle.Language;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** The jar leaves out parts of its libraries, and must lose nothing by it. */
class SmallJarIT {

  /** Says how a language cuts and marks the words. It is loaded once with each copy of ICU. */
  public static final class Marks implements Function<String, String> {
    private static final List<String> WORDS =
        List.of(
            "año", "ano", "Straße", "åa", "aaa", "äa", "aea", "ıi", "İI", "ёж", "еж", "οδός", "hòa",
            "hoa", "がっこう", "かっこう", "中文", "한글", "น้ำ", "नमस्ते", "ខ្មែរ", "ພາສາ", "မြန်မာ",
            "שָׁלוֹם", "سَلام", "👩‍🚀");

    @Override
    public String apply(String tag) {
      StringBuilder said = new StringBuilder();
      for (Accents accents : new Accents[] {null, Accents.FORGIVEN}) {
        Language language = Language.of(tag).with(accents);
        for (String answer : WORDS) {
          said.append(language.squares(answer));
          WORDS.forEach(
              guess -> said.append(language.matches(guess, language.upper(answer)) ? 1 : 0));
        }
      }
      return said.toString();
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void everyLanguageIsMarkedAsWithTheWholeOfIcu() throws Exception {
    List<String> tags =
        new ArrayList<>(
            List.of(
                "no-NO", "nb", "iw", "zh-TW", "de-u-co-phonebk", "es-u-co-trad", "th-u-kn", "oc"));
    Arrays.stream(Collator.getAvailableULocales()).map(ULocale::toLanguageTag).forEach(tags::add);
    URL[] path = {
      Path.of(Program.JAR).toUri().toURL(), Path.of("target/test-classes").toUri().toURL()
    };
    try (URLClassLoader jar = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Function<String, String> inTheJar =
          (Function<String, String>)
              jar.loadClass(Marks.class.getName()).getConstructor().newInstance();
      for (String tag : tags) {
        assertThat(inTheJar.apply(tag)).as(tag).isEqualTo(new Marks().apply(tag));
      }
    }
  }

  @Test
  void itIsUnderThirtyMegabytesWithSqliteForEveryNamedPlatform() throws IOException {
    assertThat(Files.size(Path.of(Program.JAR))).isLessThan(30_000_000);
    try (JarFile jar = new JarFile(Program.JAR)) {
      for (String system : List.of("Windows", "Mac", "Linux", "Linux-Musl")) {
        for (String processor : List.of("x86_64", "aarch64")) {
          assertThat(jar.stream().filter(entry -> entry.getSize() > 0).map(JarEntry::getName))
              .anyMatch(name -> name.startsWith("org/sqlite/native/" + system + "/" + processor));
        }
      }
    }
  }
}
