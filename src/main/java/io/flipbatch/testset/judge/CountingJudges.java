package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import org.w3c.dom.Element;

/** Reads the manifests of the judges that count their tests, and give each a name with its number. */
final class CountingJudges {
    private static final Pattern CMS_TEST_LINE = Pattern.compile("\\s*([^#\\s]|#\\s*COPY:).*");

    /** Tests that are numbered from {@code first} without gaps, by patterns such as {@code tests/%02d}. */
    private record Row(int first, int count, String inputPattern, String keyPattern) {
        private static final Pattern NUMBER = Pattern.compile("%0?(\\d?)d");

        String name(String pattern, int index) {
            return NUMBER.matcher(pattern)
                    .replaceFirst(width -> String.format(
                            Locale.ROOT, width.group(1).isEmpty() ? "%d" : "%0" + width.group(1) + "d", first + index));
        }

        Stream<String> inputs() {
            return IntStream.range(0, count).mapToObj(index -> name(inputPattern, index));
        }

        /** Asks for each unused test to take the row's next name, unless it has that name already. */
        List<String> renames(List<TestFiles> unused) {
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < unused.size(); i++) {
                String from = unused.get(i).input();
                String to = name(inputPattern, count + i);
                if (!from.equals(to)) {
                    lines.add("Rename " + from + " to " + to + ", and its key to " + name(keyPattern, count + i) + ".");
                }
            }
            return lines;
        }
    }

    private CountingJudges() {}

    /** Polygon's {@code problem.xml}: each test set under {@code judging} has a count, and patterns for its names. */
    static Optional<Manifest> polygon(byte[] xml) throws IOException {
        List<Element> testsets = Documents.elements(Documents.xml(xml), "judging")
                .flatMap(judging -> Documents.elements(judging, "testset"))
                .toList();
        List<String> names = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        for (Element testset : testsets) {
            String name = testset.hasAttribute("name") ? testset.getAttribute("name") : "tests";
            String entries = Long.toString(Documents.elements(testset, "test").count());
            names.add(name);
            rows.add(new Row(
                    1,
                    Documents.count(Documents.text(testset, "test-count").orElse(entries), "<test-count>"),
                    Documents.text(testset, "input-path-pattern").orElse(name + "/%02d"),
                    Documents.text(testset, "answer-path-pattern").orElse(name + "/%02d.a")));
        }
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        int main = Math.max(0, names.indexOf("tests"));
        return Optional.of(Manifest.listing(rows.stream().flatMap(Row::inputs), unused -> {
            List<String> lines = rows.get(main).renames(unused);
            lines.add("In <testset name=\"" + names.get(main) + "\">, write <test-count>"
                    + (rows.get(main).count + unused.size())
                    + "</test-count>, and add <test method=\"manual\"/> at the end of <tests>, "
                    + Words.count(unused.size(), "time") + ".");
            return lines;
        }));
    }

    /**
     * CMS's {@code task.yaml}. It reads {@code input/input0.txt} and onwards, as many as {@code gen/GEN} has test lines
     * or, without that file, as {@code n_input} says. Where both are there, they must agree.
     */
    static Optional<Manifest> cms(String yaml, Optional<String> gen) throws IOException {
        Object stated = gen.isPresent() ? null : Documents.yaml(yaml).get("n_input");
        if (gen.isEmpty() && stated == null) {
            return Optional.empty();
        }
        int count = gen.isPresent()
                ? (int) gen.get()
                        .lines()
                        .filter(CMS_TEST_LINE.asMatchPredicate())
                        .count()
                : Documents.count(stated, "n_input");
        Row row = new Row(0, count, "input/input%d.txt", "output/output%d.txt");
        return Optional.of(Manifest.listing(row.inputs(), unused -> {
            int total = count + unused.size();
            List<String> lines = row.renames(unused);
            if (gen.isPresent()) {
                lines.add("Copy the inputs from input/input" + count + ".txt on into gen/, and end gen/GEN with:");
                IntStream.range(count, total).forEach(number -> lines.add("  #COPY: gen/input" + number + ".txt"));
            }
            lines.add("In task.yaml, write n_input: " + total);
            return lines;
        }));
    }

    /**
     * Library Checker's {@code info.toml}. Each of its {@code [[tests]]} names a file in {@code gen/} and a number, and
     * stands for {@code in/NAME_00.in} and onwards. The judge empties {@code in/} and fills it again from {@code gen/}.
     */
    static Optional<Manifest> libraryChecker(String toml) throws IOException {
        TomlParseResult document = Toml.parse(toml);
        if (document.hasErrors()) {
            throw new IOException("it is not valid TOML: " + document.errors().get(0));
        }
        if (!(document.get("tests") instanceof TomlArray entries)) {
            return Optional.empty();
        }
        Map<String, Integer> counts = new HashMap<>();
        for (Object entry : entries.toList()) {
            if (entry instanceof TomlTable test && test.get("name") instanceof String name) {
                counts.put(
                        name.replaceAll(".*/|\\.[^.]*$", ""), Documents.count(test.get("number"), "a test's number"));
            }
        }
        Stream<String> inputs = counts.entrySet().stream()
                .flatMap(entry ->
                        IntStream.range(0, entry.getValue()).mapToObj(i -> "in/" + numbered(entry.getKey(), i)));
        return Optional.of(Manifest.listing(inputs, unused -> {
            String entry = "added";
            while (counts.containsKey(entry)) {
                entry = "more_" + entry;
            }
            List<String> lines = new ArrayList<>();
            lines.add("The judge fills in/ afresh from gen/, so copy the inputs there:");
            for (int i = 0; i < unused.size(); i++) {
                lines.add("  " + unused.get(i).input() + " as gen/" + numbered(entry, i));
            }
            lines.addAll(List.of(
                    "End info.toml with:",
                    "  [[tests]]",
                    "  name = \"" + entry + ".in\"",
                    "  number = " + unused.size()));
            return lines;
        }));
    }

    private static String numbered(String entry, int number) {
        return entry + (number < 10 ? "_0" : "_") + number + ".in";
    }
}
