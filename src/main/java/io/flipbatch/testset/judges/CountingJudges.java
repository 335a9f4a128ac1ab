package io.flipbatch.testset.judges;

import static io.flipbatch.testset.judges.ManifestParser.elements;
import static io.flipbatch.testset.judges.ManifestParser.testCount;
import static io.flipbatch.testset.judges.ManifestParser.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
 * Parses the configuration files of three judge systems: Polygon, CMS and Library Checker. All three give a count of
 * tests instead of a list of files. For example, a count of 2 in Polygon means {@code tests/01} and {@code tests/02}.
 * {@link Manifests} calls these methods.
 */
final class CountingJudges {
    /**
     * Matches a line that defines a test in {@code gen/GEN}, the list of tests for the judge CMS. Blank lines and
     * {@code #} comments define no test, but {@code #COPY: file} does.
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

        List<Entry> entries(IntPredicate isGenerated) {
            return IntStream.range(0, count)
                    .mapToObj(i -> new Entry(name(inputPattern, i), name(keyPattern, i), isGenerated.test(i)))
                    .toList();
        }

        /**
         * Returns instructions for renaming the tests that the judge skips, so that their numbers follow the existing
         * ones. For example, if the last test is {@code tests/05}, the first line may start "Rename big.in to
         * tests/06".
         */
        List<String> renamingAdvice(List<TestFiles> skipped) {
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < skipped.size(); i++) {
                String from = skipped.get(i).input();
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
    static Optional<Manifest> polygon(ManifestFile file) throws IOException {
        Map<String, NumberedTests> seriesByName = new LinkedHashMap<>();
        List<Entry> entries = new ArrayList<>();
        boolean isScored = false;
        Stream<Element> judging = elements(ManifestParser.xml(file.bytes()), "judging");
        for (Element testset :
                judging.flatMap(parent -> elements(parent, "testset")).toList()) {
            String name = testset.hasAttribute("name") ? testset.getAttribute("name") : "tests";
            List<Element> tests = elements(testset, "test").toList();
            NumberedTests series = new NumberedTests(
                    1,
                    testCount(text(testset, "test-count", Integer.toString(tests.size())), "<test-count>"),
                    text(testset, "input-path-pattern", name + "/%02d"),
                    text(testset, "answer-path-pattern", name + "/%02d.a"));
            seriesByName.putIfAbsent(name, series);
            entries.addAll(series.entries(i -> i < tests.size() && isGenerated(tests.get(i))));
            isScored |= tests.stream().anyMatch(test -> test.hasAttribute("points") || test.hasAttribute("group"));
        }
        if (seriesByName.isEmpty()) {
            return Optional.empty();
        }
        // New tests belong in the <testset> named "tests", and not in another such as "pretests".
        String mainName = seriesByName.containsKey("tests")
                ? "tests"
                : seriesByName.keySet().iterator().next();
        NumberedTests main = requireNonNull(seriesByName.get(mainName));
        return Optional.of(Manifest.listing(entries, isScored, skipped -> {
            List<String> lines = main.renamingAdvice(skipped);
            lines.add("In <testset name=\"" + mainName + "\">, write <test-count>" + (main.count + skipped.size())
                    + "</test-count>, and add <test method=\"manual\"/> at the end of <tests>, "
                    + Phrases.count(skipped.size(), "time") + ".");
            return lines;
        }));
    }

    private static boolean isGenerated(Element polygonTest) {
        return polygonTest.getAttribute("method").equals("generated");
    }

    /**
     * Parses {@code task.yaml} for the judge CMS, which runs {@code input/input0.txt}, {@code input/input1.txt} and so
     * on. The file {@code gen/GEN} has one line for each test. Without that file, {@code n_input} gives the number.
     */
    static Optional<Manifest> cms(ManifestFile file) throws IOException {
        ManifestFile genFile = new ManifestFile(file.store(), Store.folderOf(file.path()) + "gen/GEN");
        boolean hasGen = genFile.exists();
        String gen = hasGen ? new String(genFile.bytes(), UTF_8) : "";
        Map<?, ?> task = file.yaml();
        if (!hasGen && task.get("n_input") == null) {
            return Optional.empty();
        }
        long testLines = gen.lines().filter(CMS_TEST_LINE.asMatchPredicate()).count();
        int count = hasGen ? (int) testLines : testCount(task.get("n_input"), "n_input");
        NumberedTests series = new NumberedTests(0, count, "input/input%d.txt", "output/output%d.txt");
        boolean isScored = CMS_SUBTASK_LINE.matcher(gen).find() || task.containsKey("score_type_parameters");
        return Optional.of(Manifest.listing(series.entries(any -> hasGen), isScored, skipped -> {
            int total = count + skipped.size();
            List<String> lines = series.renamingAdvice(skipped);
            if (hasGen) {
                lines.add("Copy the inputs from input/input" + count + ".txt on into gen/, and end gen/GEN with:");
                IntStream.range(count, total).forEach(number -> lines.add("  #COPY: gen/input" + number + ".txt"));
            }
            lines.add("In task.yaml, write n_input: " + total);
            return lines;
        }));
    }

    /**
     * Parses {@code info.toml} for the judge Library Checker. Each {@code [[tests]]} entry gives a name and a count.
     * The name {@code big.cpp} and the count 2 mean the tests {@code in/big_00.in} and {@code in/big_01.in}.
     */
    static Optional<Manifest> libraryChecker(ManifestFile file) throws IOException {
        TomlParseResult document = Toml.parse(file.text());
        if (document.hasErrors()) {
            throw new IOException("it is not valid TOML: " + document.errors().get(0));
        }
        if (!(document.get("tests") instanceof TomlArray groups)) {
            return Optional.empty();
        }
        Set<String> files = file.neighbours();
        Set<String> stems = new HashSet<>();
        List<Entry> entries = new ArrayList<>();
        for (Object item : groups.toList()) {
            if (item instanceof TomlTable group && group.get("name") instanceof String name) {
                String stem = name.replaceAll(".*/|\\.[^.]*$", "");
                stems.add(stem);
                int count = testCount(group.get("number"), "a test's number");
                for (int i = 0; i < count; i++) {
                    boolean isGenerated = !name.endsWith(".in") || files.contains("gen/" + libraryCheckerName(stem, i));
                    entries.add(new Entry("in/" + libraryCheckerName(stem, i), null, isGenerated));
                }
            }
        }
        return Optional.of(Manifest.listing(entries, false, skipped -> libraryCheckerAdvice(skipped, stems)));
    }

    private static List<String> libraryCheckerAdvice(List<TestFiles> skipped, Set<String> takenStems) {
        String stem = "added";
        while (takenStems.contains(stem)) {
            stem = "more_" + stem;
        }
        List<String> lines = new ArrayList<>();
        lines.add("The judge empties in/ and refills it from gen/, so copy the inputs there:");
        for (int i = 0; i < skipped.size(); i++) {
            lines.add("  " + skipped.get(i).input() + " as gen/" + libraryCheckerName(stem, i));
        }
        lines.add("End info.toml with:");
        lines.addAll(List.of("  [[tests]]", "  name = \"" + stem + ".in\"", "  number = " + skipped.size()));
        return lines;
    }

    private static String libraryCheckerName(String stem, int number) {
        return String.format(Locale.ROOT, "%s_%02d.in", stem, number);
    }
}
