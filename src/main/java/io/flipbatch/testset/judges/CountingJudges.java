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

/**
 * Parses the configuration files of the judges that state how many tests there are, and derive each test's file name
 * from its number: Polygon, CMS and Library Checker. {@link Manifests} calls these methods.
 */
final class CountingJudges {
    /**
     * Matches a line of CMS's {@code gen/GEN} that produces a test: either a {@code #COPY:} line, or a line that is not
     * blank and not a comment.
     */
    private static final Pattern CMS_TEST_LINE = Pattern.compile("\\s*([^#\\s]|#\\s*COPY:).*");

    private static final Pattern CMS_SUBTASK_LINE = Pattern.compile("(?m)^\\s*#\\s*ST:");

    /**
     * A series of tests that are numbered from {@code first} without gaps. Their file names come from patterns such as
     * {@code tests/%02d}.
     */
    private record NumberedTests(int first, int count, String inputPattern, String keyPattern) {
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

        /**
         * The judge runs only the tests that are numbered without gaps, such as {@code tests/01} to {@code tests/05}.
         * This method returns advice to rename each skipped test to the next number, such as {@code tests/06}. No
         * advice is given for a test that already has the right name.
         */
        List<String> renamingAdvice(List<TestFiles> unused) {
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

    /**
     * Parses Polygon's {@code problem.xml}. Each {@code <testset>} under {@code <judging>} gives a number of tests and
     * the patterns for their file names.
     */
    static Optional<Manifest> polygon(byte[] xml) throws IOException {
        List<Element> testsets = ManifestParser.elements(ManifestParser.xml(xml), "judging")
                .flatMap(judging -> ManifestParser.elements(judging, "testset"))
                .toList();
        List<String> names = new ArrayList<>();
        List<NumberedTests> numberings = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        for (Element testset : testsets) {
            String name = testset.hasAttribute("name") ? testset.getAttribute("name") : "tests";
            List<Element> tests = ManifestParser.elements(testset, "test").toList();
            String count = ManifestParser.text(testset, "test-count").orElse(Integer.toString(tests.size()));
            NumberedTests numbering = new NumberedTests(
                    1,
                    ManifestParser.count(count, "<test-count>"),
                    ManifestParser.text(testset, "input-path-pattern").orElse(name + "/%02d"),
                    ManifestParser.text(testset, "answer-path-pattern").orElse(name + "/%02d.a"));
            names.add(name);
            numberings.add(numbering);
            IntPredicate isGenerated =
                    i -> i < tests.size() && tests.get(i).getAttribute("method").equals("generated");
            numbering.entries(isGenerated).forEach(entries::add);
        }
        if (numberings.isEmpty()) {
            return Optional.empty();
        }
        boolean isScored = testsets.stream()
                .flatMap(testset -> ManifestParser.elements(testset, "test"))
                .anyMatch(test -> test.hasAttribute("points") || test.hasAttribute("group"));
        // New tests belong in the test set named "tests", and not in another such as "pretests".
        int mainIndex = Math.max(0, names.indexOf("tests"));
        Manifest manifest = Manifest.listing(entries.stream(), unused -> {
            List<String> lines = numberings.get(mainIndex).renamingAdvice(unused);
            lines.add("In <testset name=\"" + names.get(mainIndex) + "\">, write <test-count>"
                    + (numberings.get(mainIndex).count + unused.size())
                    + "</test-count>, and add <test method=\"manual\"/> at the end of <tests>, "
                    + Phrases.count(unused.size(), "time") + ".");
            return lines;
        });
        return Optional.of(manifest.scoredIf(isScored));
    }

    /**
     * Parses CMS's {@code task.yaml}. CMS reads {@code input/input0.txt}, {@code input/input1.txt} and so on. The
     * number of tests is the number of test lines in {@code gen/GEN}, or {@code n_input} if that file is missing. CMS
     * requires the two numbers to agree if both are given.
     *
     * @param gen the text of {@code gen/GEN}, if that file exists
     */
    static Optional<Manifest> cms(String yaml, Optional<String> gen) throws IOException {
        Map<?, ?> task = ManifestParser.yaml(yaml);
        Object statedCount = task.get("n_input");
        if (gen.isEmpty() && statedCount == null) {
            return Optional.empty();
        }
        int count = gen.isPresent()
                ? (int) gen.get()
                        .lines()
                        .filter(CMS_TEST_LINE.asMatchPredicate())
                        .count()
                : ManifestParser.count(statedCount, "n_input");
        NumberedTests numbering = new NumberedTests(0, count, "input/input%d.txt", "output/output%d.txt");
        Manifest manifest = Manifest.listing(numbering.entries(any -> gen.isPresent()), unused -> {
            int total = count + unused.size();
            List<String> lines = numbering.renamingAdvice(unused);
            if (gen.isPresent()) {
                lines.add("Copy the inputs from input/input" + count + ".txt on into gen/, and end gen/GEN with:");
                IntStream.range(count, total).forEach(number -> lines.add("  #COPY: gen/input" + number + ".txt"));
            }
            lines.add("In task.yaml, write n_input: " + total);
            return lines;
        });
        boolean hasSubtasks = CMS_SUBTASK_LINE.matcher(gen.orElse("")).find();
        return Optional.of(manifest.scoredIf(hasSubtasks || task.containsKey("score_type_parameters")));
    }

    /**
     * Parses Library Checker's {@code info.toml}. Each {@code [[tests]]} entry gives a file NAME in {@code gen/} and a
     * count, and stands for {@code in/NAME_00.in}, {@code in/NAME_01.in} and so on. The judge empties {@code in/} and
     * refills it from {@code gen/}, so a new input must be copied to {@code gen/}.
     *
     * @param files the files in and below the folder of {@code info.toml}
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
                    boolean isGenerated = !name.endsWith(".in") || files.contains("gen/" + libraryCheckerName(stem, i));
                    tests.add(new Entry("in/" + libraryCheckerName(stem, i), null, isGenerated));
                }
            }
        }
        return Optional.of(Manifest.listing(tests.stream(), unused -> {
            String entry = "added";
            while (stems.contains(entry)) {
                entry = "more_" + entry;
            }
            List<String> lines = new ArrayList<>();
            lines.add("The judge empties in/ and refills it from gen/, so copy the inputs there:");
            for (int i = 0; i < unused.size(); i++) {
                lines.add("  " + unused.get(i).input() + " as gen/" + libraryCheckerName(entry, i));
            }
            lines.addAll(List.of(
                    "End info.toml with:",
                    "  [[tests]]",
                    "  name = \"" + entry + ".in\"",
                    "  number = " + unused.size()));
            return lines;
        }));
    }

    private static String libraryCheckerName(String entry, int number) {
        return entry + (number < 10 ? "_0" : "_") + number + ".in";
    }
}
