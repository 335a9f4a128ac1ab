package io.flipbatch.testset.judges;

import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses the configuration files of the judges that list their tests by name, or that find their tests by the form of
 * the file names: Kattis, Hydro and DMOJ. {@link Manifests} calls these methods.
 */
final class NamingJudges {
    private static final Set<String> HYDRO_SETTINGS =
            Set.of("time", "memory", "subtasks", "cases", "checker_type", "checker");
    /**
     * Matches the names of the inputs that Hydro finds by itself, such as {@code a7.in}, {@code input7.txt}, {@code
     * a.in7} and {@code 2-7.in}.
     */
    private static final Pattern HYDRO_INPUT =
            Pattern.compile("(?i)[\\w.-]*\\d\\.(in|txt|in\\.txt)|\\D*\\.in\\d+|(\\D*\\d+[-_]\\d+|\\d+[-_].*)\\.in");

    private static final Pattern HYDRO_KEY =
            Pattern.compile("(?i).*(\\.(out|ans)(\\.txt)?|\\.out?\\d+|output.*\\.txt)");
    private static final Pattern DMOJ_INPUT = Pattern.compile("(?i)in.*|.*\\.in.*");
    private static final Pattern DMOJ_KEY = Pattern.compile("(?i)out.*|.*\\.out.*");
    /**
     * Matches the numbers at the end of a test's name. For {@code lamp.2.7.in}, group 1 is DMOJ's batch number 2, and
     * group 2 is the case number 7. The batch number is optional.
     */
    private static final Pattern DMOJ_POSITION =
            Pattern.compile("(?:(?<!\\w)0*(\\d+)[^\\d\\s]+|(?<!\\d))0*(\\d+)[^\\d\\s]*$");

    /** Hydro's configuration gives this path when a test has no input file or no output file. */
    private static final String NO_FILE = "/dev/null";

    private NamingJudges() {}

    /**
     * Parses Kattis's {@code problem.yaml}. Kattis runs only the tests in {@code data/sample} and {@code data/secret}.
     * If neither folder has a test, nothing is reported as skipped, because other judges also use the name {@code
     * problem.yaml}.
     */
    static Manifest kattis(String yaml) throws IOException {
        Predicate<TestFiles> isUsed = test -> test.input().matches("(?s)data/(sample|secret)/.*\\.in");
        return Manifest.findingByName(
                        tests -> tests.stream().anyMatch(isUsed) ? Manifest.skippedTests(tests, isUsed) : List.of(),
                        "Move each into data/secret, with names like NAME.in and NAME.ans.")
                .scoredIf(KattisPackage.isScored(yaml));
    }

    /**
     * Parses Hydro's {@code config.yaml}. Many other tools use that file name, so the file is ignored unless it has at
     * least one of Hydro's settings.
     */
    static Optional<Manifest> hydro(String yaml) throws IOException {
        Map<?, ?> config = ManifestParser.yaml(yaml);
        if (HYDRO_SETTINGS.stream().noneMatch(config::containsKey)) {
            return Optional.empty();
        }
        List<Map<?, ?>> subtasks =
                ManifestParser.mappings(config.get("subtasks")).toList();
        List<Map<?, ?>> topLevelCases =
                ManifestParser.mappings(config.get("cases")).toList();
        Stream<Map<?, ?>> cases = topLevelCases.isEmpty()
                ? subtasks.stream().flatMap(subtask -> ManifestParser.mappings(subtask.get("cases")))
                : topLevelCases.stream();
        List<Entry> entries = cases.flatMap(test -> entry(test.get("input"), test.get("output"), "", false))
                .toList();
        boolean isScored = !subtasks.isEmpty()
                || config.containsKey("score")
                || topLevelCases.stream().anyMatch(test -> test.containsKey("score"));
        return Optional.of((entries.isEmpty() ? hydroWithoutList() : listing(entries.stream())).scoredIf(isScored));
    }

    /**
     * Describes which tests the judge Hydro runs when its configuration file lists none. Hydro then runs the files
     * beside the configuration file that have numbered names, such as {@code a7.in} and {@code a7.out}.
     */
    private static Manifest hydroWithoutList() {
        return Manifest.findingByName(
                tests -> Manifest.skippedTests(tests, test -> matches(test, HYDRO_INPUT, HYDRO_KEY)),
                "Hydro finds a test by the number that ends its name: put it beside the configuration, "
                        + "with names like NAME-7.in and NAME-7.out.");
    }

    /**
     * Parses Hydro's older {@code config.ini}. Its first line is the number of tests, and each test then has a line of
     * the form {@code input|output|seconds|score}.
     *
     * @param files the files in and below the folder of {@code config.ini}. The tests may be in {@code input/} and
     *     {@code output/}
     */
    static Optional<Manifest> hydroIni(String ini, Set<String> files) throws IOException {
        List<String> lines = ini.lines().toList();
        if (lines.size() < 2 || !lines.get(1).contains("|")) {
            return Optional.empty();
        }
        Stream<Entry> entries = lines.stream()
                .skip(1)
                .limit(ManifestParser.count(lines.get(0), "the first line"))
                .map(line -> line.split("\\|", -1))
                .filter(fields -> fields.length > 1)
                .map(fields -> files.contains("input/" + fields[0])
                        ? new Entry("input/" + fields[0], "output/" + fields[1], false)
                        : new Entry(fields[0], fields[1], false));
        return Optional.of(listing(entries).scoredIf(true));
    }

    /**
     * Parses DMOJ's {@code init.yml}, which either lists the tests or lets DMOJ find them by their names.
     *
     * @param files the files in and below the folder of {@code init.yml}
     */
    static Optional<Manifest> dmoj(String yaml, Set<String> files) throws IOException {
        Map<?, ?> config = ManifestParser.yaml(yaml);
        if (!config.containsKey("archive") && !config.containsKey("test_cases")) {
            return Optional.empty();
        }
        String archive = Objects.toString(config.get("archive"), "");
        Object cases = config.get("test_cases");
        if (!(cases instanceof List)) {
            Map<?, ?> settings = ManifestParser.mapping(cases);
            boolean isScored = settings.containsKey("case_points") || config.containsKey("points");
            return Optional.of(dmojWithoutList(settings.get("input_format"))
                    .withArchive(archive)
                    .scoredIf(isScored));
        }
        List<Map<?, ?>> tests = Stream.concat(
                        ManifestParser.mappings(cases), ManifestParser.mappings(config.get("pretest_test_cases")))
                .flatMap(entry -> Stream.concat(Stream.of(entry), ManifestParser.mappings(entry.get("batched"))))
                .toList();
        String folder = archive.isEmpty() ? "" : unpackedInto(tests, files);
        Stream<Entry> entries =
                tests.stream().flatMap(test -> entry(test.get("in"), test.get("out"), folder, files.contains(archive)));
        return Optional.of(listing(entries).withArchive(archive).scoredIf(true));
    }

    /**
     * Returns the subfolder into which the user has unpacked DMOJ's archive of tests, or an empty string if no
     * subfolder holds the listed inputs.
     */
    private static String unpackedInto(List<Map<?, ?>> tests, Set<String> files) {
        return files.stream()
                .map(Store::folderOf)
                .distinct()
                .sorted()
                .filter(folder -> tests.stream().anyMatch(test -> files.contains(folder + test.get("in"))))
                .findFirst()
                .orElse("");
    }

    /**
     * Describes which tests the judge DMOJ runs when its configuration file lists none. DMOJ then finds the tests by
     * their file names.
     *
     * @param inputFormat the regular expression, in Python's syntax, that the configuration gives for the names of
     *     inputs, or null if DMOJ's default applies
     */
    private static Manifest dmojWithoutList(@Nullable Object inputFormat) throws IOException {
        if (inputFormat == null) {
            return Manifest.findingByName(
                    NamingJudges::skippedByDmoj,
                    "DMOJ finds a test by the last number in its name: give each a number of its own, "
                            + "with names like NAME-7.in and NAME-7.out.");
        }
        try {
            Pattern inputPattern =
                    Pattern.compile("(?i)" + inputFormat.toString().replace("(?P<", "(?<"));
            return Manifest.findingByName(
                    tests -> Manifest.skippedTests(
                            tests, test -> inputPattern.matcher(test.input()).lookingAt()),
                    "Give each a name that the input_format in init.yml matches.");
        } catch (PatternSyntaxException e) {
            throw new IOException("its input_format is not understood: " + e.getDescription(), e);
        }
    }

    /**
     * Returns the tests that DMOJ skips when it finds tests by their names. DMOJ identifies a test by the last number
     * in its name, and by a batch number before that if there is one. So it runs only one of {@code small-1.in} and
     * {@code large-1.in}, and never runs {@code edge.in}.
     */
    private static List<TestFiles> skippedByDmoj(List<TestFiles> tests) {
        Set<String> taken = new HashSet<>();
        return Manifest.skippedTests(tests, test -> {
            Matcher position = DMOJ_POSITION.matcher(test.input());
            return matches(test, DMOJ_INPUT, DMOJ_KEY)
                    && position.find()
                    && taken.add(position.group(1) + "/" + position.group(2));
        });
    }

    private static boolean matches(TestFiles test, Pattern input, Pattern key) {
        return input.matcher(test.input()).matches()
                && key.matcher(test.newKey()).matches();
    }

    private static Manifest listing(Stream<Entry> entries) {
        return Manifest.listing(entries, unused -> List.of("Add each to the cases that it lists, with its key."));
    }

    /** Returns the entry for one listed test, or an empty stream if the test has no input file. */
    private static Stream<Entry> entry(
            @Nullable Object input, @Nullable Object key, String folder, boolean mayBeAbsent) {
        String inputPath = path(input, folder);
        return inputPath == null ? Stream.empty() : Stream.of(new Entry(inputPath, path(key, folder), mayBeAbsent));
    }

    private static @Nullable String path(@Nullable Object name, String folder) {
        return name == null || name.equals(NO_FILE)
                ? null
                : folder + name.toString().replaceFirst("^\\./", "");
    }
}
