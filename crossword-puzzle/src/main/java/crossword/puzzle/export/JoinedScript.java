package crossword.puzzle.export;

import static java.util.stream.Collectors.joining;

import crossword.runtime.files.Resources;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page's script with all that it imports, as one text. A page that is opened from a disk may not
 * load modules. Each becomes a function, so that its names stay its own:
 *
 * <pre>
 * import { a as b } from "./x.js";      const { a: b } = modules["x.js"];
 * export function c() {}                function c() {}   ...   return { c };
 * </pre>
 */
final class JoinedScript {

  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (\\w+|\\{[^}]*}) from \"\\./([\\w.-]+)\";");
  private static final Pattern EXPORT =
      Pattern.compile("(?m)^export ((?:async )?(?:function|const|class) (\\w+))");

  /** As minified libraries write theirs. */
  private static final Pattern EXPORT_LIST = Pattern.compile("export\\{([^}]*)};");

  private final Set<String> joined = new HashSet<>();
  private final StringBuilder script = new StringBuilder("const modules = {};\n");

  private JoinedScript() {}

  static String of(String module) {
    JoinedScript all = new JoinedScript();
    all.add(module);
    return all.script.toString();
  }

  static String page(String name) {
    return Resources.text(JoinedScript.class, "/crossword/pages/" + name);
  }

  private void add(String module) {
    if (!joined.add(module)) {
      return;
    }
    String source = page(module).replaceAll("(?m)^//# sourceMappingURL=.*", "");
    IMPORT.matcher(source).results().forEach(imported -> add(imported.group(2)));
    String body =
        IMPORT
            .matcher(source)
            .replaceAll(
                imported -> {
                  String names = imported.group(1);
                  return "const "
                      + (names.startsWith("{")
                          ? names.replace(" as ", ": ")
                          : "{ default: " + names + " }")
                      + " = modules[\"$2\"];";
                });
    Stream<String> declared = EXPORT.matcher(source).results().map(each -> each.group(2));
    Stream<String> listed =
        EXPORT_LIST
            .matcher(source)
            .results()
            .map(each -> each.group(1).replaceAll("([\\w$]+) as (\\w+)", "$2: $1"));
    body =
        EXPORT_LIST
            .matcher(EXPORT.matcher(body).replaceAll("$1"))
            .replaceAll("")
            .replace("export default ", "exported.default = ");
    script.append(
        "modules[\"%s\"] = (() => {\nconst exported = {};\n%s\nreturn Object.assign(exported, { %s });\n})();\n"
            .formatted(module, body, Stream.concat(declared, listed).collect(joining(", "))));
  }
}
