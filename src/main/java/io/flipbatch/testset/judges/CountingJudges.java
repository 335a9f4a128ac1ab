package io.flipbatch.testset.judges;

import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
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
    private static final Pattern CMS_SUBTASK_LINE = Pattern.compile("(?m)^\\s*#\\s*ST:");

    /** Tests that are numbered from {@code first} without gaps, by patterns such as {@code tests/%02d}. */
    private record Row(int first, int count, String inputPattern, String keyPattern) {
        private static final Pattern NUMBER = Pattern.compile("%0?(\\d?)d");

        String name(String pattern, int index) {
            return NUMBER.matcher(pattern)
                    .replaceFirst(width -> String.format(
                            Locale.ROOT, width.group(1).isEmpty() ? "%d" : "%0" + width.group(1) + "d", first + index));
        }

        Stream<Entry> entries(IntPredicate isGenerated) {
            return IntStream.range(0, count)
                    .mapToObj(i -> new Entry(name(inputPattern, i), name(keyPattern, i), isGenerated.test(i)));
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
        List<Element> testsets = ManifestParser.elements(ManifestParser.xml(xml), "judging")
                .flatMap(judging -> ManifestParser.elements(judging, "testset"))
                .toList();
        List<String> names = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (Element testset : testsets) {
            String name = testset.hasAttribute("name") ? testset.getAttribute("name") : "tests";
            List<Element> tests = ManifestParser.elements(testset, "test").toList();
            String count = ManifestParser.text(testset, "test-count").orElse(Integer.toString(tests.size()));
            Row row = new Row(
                    1,
                    ManifestParser.count(count, "<test-count>"),
                    ManifestParser.text(testset, "input-path-pattern").orElse(name + "/%02d"),
                    ManifestParser.text(testset, "answer-path-pattern").orElse(name + "/%02d.a"));
            names.add(name);
            rows.add(row);
            row.entries(i -> i < tests.size()
                            && tests.get(i).getAttribute("method").equals("generated"))
                    .forEach(entries::add);
        }
        boolean isScored = testsets.stream()
                .flatMap(testset -> ManifestParser.elements(testset, "test"))
                .anyMatch(test -> test.hasAttribute("points") || test.hasAttribute("group"));
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        int main = Math.max(0, names.indexOf("tests"));
        Manifest manifest = Manifest.listing(entries.stream(), unused -> {
            List<String> lines = rows.get(main).renames(unused);
            lines.add("In <testset name=\"" + names.get(main) + "\">, write <test-count>"
                    + (rows.get(main).count + unused.size())
                    + "</test-count>, and add <test method=\"manual\"/> at the end of <tests>, "
                    + Phrases.count(unused.size(), "time") + ".");
            return lines;
        });
        return Optional.of(manifest.scoredIf(isScored));
    }

    /**
     * CMS's {@code task.yaml}. It reads {@code input/input0.txt} and onwards, as many as {@code gen/GEN} has test lines
     * or, without that file, as {@code n_input} says. Where both are there, they must agree.
     */
    static Optional<Manifest> cms(String yaml, Optional<String> gen) throws IOException {
        Map<?, ?> task = ManifestParser.yaml(yaml);
        Object stated = task.get("n_input");
        if (gen.isEmpty() && stated == null) {
            return Optional.empty();
        }
        int count = gen.isPresent()
                ? (int) gen.get()
                        .lines()
                        .filter(CMS_TEST_LINE.asMatchPredicate())
                        .count()
                : ManifestParser.count(stated, "n_input");
        Row row = new Row(0, count, "input/input%d.txt", "output/output%d.txt");
        Manifest manifest = Manifest.listing(row.entries(any -> gen.isPresent()), unused -> {
            int total = count + unused.size();
            List<String> lines = row.renames(unused);
            if (gen.isPresent()) {
                lines.add("Copy the inputs from input/input" + count + ".txt on into gen/, and end gen/GEN with:");
                IntStream.range(count, total).forEach(number -> lines.add("  #COPY: gen/input" + number + ".txt"));
            }
            lines.add("In task.yaml, write n_input: " + total);
            return lines;
        });
        return Optional.of(manifest.scoredIf(task.containsKey("score_type_parameters")
                || CMS_SUBTASK_LINE.matcher(gen.orElse("")).find()));
    }

    /**
     * Library Checker's {@code info.toml}. Each of its {@code [[tests]]} names a file in {@code gen/} and a number, and
     * stands for {@code in/NAME_00.in} and onwards. The judge empties {@code in/} and fills it again from {@code gen/}.
     *
     * @param files those in its folder and below
     */
    static Optional<Manifest> libraryChecker(String toml, Set<String> files) throws IOException {
        TomlParseResult document = Toml.parse(toml);
        if (document.hasErrors()) {
            throw new IOException("it is not valid TOML: " + document.errors().get(0));
        }
        if (!(document.get("tests") instanceof TomlArray entries)) {
            return Optional.empty();
        }
        Set<String> stems = new HashSet<>();
        List<Entry> tests = new ArrayList<>();
        for (Object entry : entries.toList()) {
            if (entry instanceof TomlTable test && test.get("name") instanceof String name) {
                String stem = name.replaceAll(".*/|\\.[^.]*$", "");
                stems.add(stem);
                int count = ManifestParser.count(test.get("number"), "a test's number");
                for (int i = 0; i < count; i++) {
                    boolean isGenerated = !name.endsWith(".in") || files.contains("gen/" + numbered(stem, i));
                    tests.add(new Entry("in/" + numbered(stem, i), null, isGenerated));
                }
            }
        }
        return Optional.of(Manifest.listing(tests.stream(), unused -> {
            String entry = "added";
            while (stems.contains(entry)) {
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
