package io.flipbatch.testset.judges;

import static io.flipbatch.testset.judges.Manifest.allBut;
import static io.flipbatch.testset.judges.ManifestParser.mappings;

import io.flipbatch.testset.judges.Manifest.Entry;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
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
 * Parses the configuration files of three online judges: Kattis, Hydro and DMOJ. These judges either have a list of
 * test files, or run every file whose name fits a pattern. {@link Manifests} calls these methods.
 */
final class NamingJudges {
    private static final Set<String> HYDRO_SETTINGS =
            Set.of("time", "memory", "subtasks", "cases", "checker_type", "checker");
    /**
     * The online judge Hydro treats files with these names as inputs when its configuration lists no tests. Examples
     * are {@code a7.in}, {@code input7.txt}, {@code a.in7} and {@code 2-7.in}.
     */
    private static final Pattern HYDRO_INPUT =
            Pattern.compile("(?i)[\\w.-]*\\d\\.(in|txt|in\\.txt)|\\D*\\.in\\d+|(\\D*\\d+[-_]\\d+|\\d+[-_].*)\\.in");

    private static final Pattern HYDRO_KEY =
            Pattern.compile("(?i).*(\\.(out|ans)(\\.txt)?|\\.out?\\d+|output.*\\.txt)");
    private static final Pattern DMOJ_INPUT = Pattern.compile("(?i)in.*|.*\\.in.*");
    private static final Pattern DMOJ_KEY = Pattern.compile("(?i)out.*|.*\\.out.*");
    /**
     * Extracts the numbers by which the judge DMOJ identifies a test. It reads {@code lamp.2.7.in} as test 7 (regex
     * group 2) of batch 2 (regex group 1). The batch number is optional.
     */
    private static final Pattern DMOJ_POSITION =
            Pattern.compile("(?:(?<!\\w)0*(\\d+)[^\\d\\s]+|(?<!\\d))0*(\\d+)[^\\d\\s]*$");

    /** Hydro's configuration gives this path when a test has no input file or no output file. */
    private static final String NO_FILE = "/dev/null";

    private NamingJudges() {}

    /**
     * Parses {@code problem.yaml} for the judge Kattis. Kattis runs only the tests in {@code data/sample} and {@code
     * data/secret}, so flipbatch warns about tests in any other folder.
     *
     * <p>If neither of the two folders has a test, there is no warning. The file may then belong to another judge that
     * also calls its configuration {@code problem.yaml}.
     */
    static Optional<Manifest> kattis(ManifestFile file) throws IOException {
        Predicate<TestFiles> isRun = test -> test.input().matches("(?s)data/(sample|secret)/.*\\.in");
        return Optional.of(Manifest.findingByName(
                tests -> tests.stream().anyMatch(isRun) ? allBut(tests, isRun) : List.of(),
                KattisPackage.isScored(file.yaml()),
                "Move each into data/secret, with names like NAME.in and NAME.ans."));
    }

    /**
     * Parses {@code config.yaml} for the online judge Hydro. Returns empty if none of Hydro's settings is present,
     * because other tools use the name {@code config.yaml} too.
     *
     * <p>If the configuration lists no tests, Hydro runs the inputs in the same folder that have numbered names, such
     * as {@code a7.in}.
     */
    static Optional<Manifest> hydro(ManifestFile file) throws IOException {
        Map<?, ?> config = file.yaml();
        if (HYDRO_SETTINGS.stream().noneMatch(config::containsKey)) {
            return Optional.empty();
        }
        List<Map<?, ?>> subtasks = mappings(config.get("subtasks"));
        List<Map<?, ?>> cases = new ArrayList<>(mappings(config.get("cases")));
        if (cases.isEmpty()) {
            subtasks.forEach(subtask -> cases.addAll(mappings(subtask.get("cases"))));
        }
        boolean isScored = !subtasks.isEmpty()
                || config.containsKey("score")
                || cases.stream().anyMatch(test -> test.containsKey("score"));
        List<Entry> entries = entries(cases, "input", "output", "", false);
        if (!entries.isEmpty()) {
            return Optional.of(listing(entries, isScored));
        }
        return Optional.of(Manifest.findingByName(
                tests -> allBut(tests, test -> matches(test, HYDRO_INPUT, HYDRO_KEY)),
                isScored,
                "Hydro finds a test by the number that ends its name: put it beside the configuration, "
                        + "with names like NAME-7.in and NAME-7.out."));
    }

    /**
     * Parses Hydro's older {@code config.ini}. Its first line is the number of tests, and each test then has a line of
     * the form {@code input|output|seconds|score}. The files may be in the folders {@code input} and {@code output}.
     */
    static Optional<Manifest> hydroIni(ManifestFile file) throws IOException {
        List<String> lines = file.text().lines().toList();
        if (lines.size() < 2 || !lines.get(1).contains("|")) {
            return Optional.empty();
        }
        Set<String> files = file.neighbours();
        Stream<Entry> entries = lines.stream()
                .skip(1)
                .limit(ManifestParser.testCount(lines.get(0), "the first line"))
                .map(line -> line.split("\\|", -1))
                .filter(fields -> fields.length > 1)
                .map(fields -> files.contains("input/" + fields[0])
                        ? new Entry("input/" + fields[0], "output/" + fields[1], false)
                        : new Entry(fields[0], fields[1], false));
        return Optional.of(listing(entries.toList(), true));
    }

    /** Parses {@code init.yml} for the judge DMOJ. The file either lists the tests, or lets DMOJ find them by name. */
    static Optional<Manifest> dmoj(ManifestFile file) throws IOException {
        Map<?, ?> config = file.yaml();
        if (!config.containsKey("archive") && !config.containsKey("test_cases")) {
            return Optional.empty();
        }
        String archive = Objects.toString(config.get("archive"), "");
        if (!(config.get("test_cases") instanceof List)) {
            return Optional.of(dmojWithoutList(config).withArchive(archive));
        }
        List<Map<?, ?>> tests = new ArrayList<>();
        for (String setting : List.of("test_cases", "pretest_test_cases")) {
            for (Map<?, ?> testOrBatch : mappings(config.get(setting))) {
                tests.add(testOrBatch);
                tests.addAll(mappings(testOrBatch.get("batched")));
            }
        }
        Set<String> files = file.neighbours();
        String folder = archive.isEmpty() ? "" : unpackedInto(tests, files);
        List<Entry> entries = entries(tests, "in", "out", folder, files.contains(archive));
        return Optional.of(listing(entries, true).withArchive(archive));
    }

    /**
     * Returns the subfolder that holds the tests, or "" if there is none. For example, the configuration may list
     * {@code 1.in} inside a zip, which the user has unpacked to {@code data/1.in}. The result is then {@code data/}.
     */
    private static String unpackedInto(List<Map<?, ?>> tests, Set<String> files) {
        return files.stream()
                .map(Store::folderOf)
                .distinct()
                .filter(folder -> tests.stream().anyMatch(test -> files.contains(folder + test.get("in"))))
                .min(Comparator.naturalOrder())
                .orElse("");
    }

    /**
     * Describes which tests the judge DMOJ runs when its configuration file lists none. DMOJ then finds the tests by
     * their file names. The setting {@code input_format} may give a Python regular expression for those names.
     */
    private static Manifest dmojWithoutList(Map<?, ?> config) throws IOException {
        Map<?, ?> settings = ManifestParser.mapping(config.get("test_cases"));
        boolean isScored = settings.containsKey("case_points") || config.containsKey("points");
        Object inputFormat = settings.get("input_format");
        if (inputFormat == null) {
            return Manifest.findingByName(
                    NamingJudges::skippedByDmoj,
                    isScored,
                    "DMOJ finds a test by the last number in its name: give each a number of its own, "
                            + "with names like NAME-7.in and NAME-7.out.");
        }
        try {
            Pattern input = Pattern.compile("(?i)" + inputFormat.toString().replace("(?P<", "(?<"));
            return Manifest.findingByName(
                    tests -> allBut(tests, test -> input.matcher(test.input()).lookingAt()),
                    isScored,
                    "Give each a name that the input_format in init.yml matches.");
        } catch (PatternSyntaxException e) {
            throw new IOException("its input_format is not understood: " + e.getDescription(), e);
        }
    }

    /**
     * Returns the tests that the judge DMOJ would skip because of their names. DMOJ tells tests apart only by the
     * numbers at the end of the name. So it runs only one of {@code small-1.in} and {@code large-1.in}, and never runs
     * {@code edge.in}.
     */
    private static List<TestFiles> skippedByDmoj(List<TestFiles> tests) {
        Set<String> taken = new HashSet<>();
        return allBut(tests, test -> {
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

    private static Manifest listing(List<Entry> entries, boolean isScored) {
        return Manifest.listing(
                entries, isScored, any -> List.of("Add each to the cases that it lists, with its key."));
    }

    /**
     * Converts a YAML list of tests, such as <code>[{in: 1.in, out: 1.out}]</code>, into entries. Tests without an
     * input file are left out.
     */
    private static List<Entry> entries(
            List<Map<?, ?>> tests, String inputField, String keyField, String folder, boolean mayBeAbsent) {
        List<Entry> entries = new ArrayList<>();
        for (Map<?, ?> test : tests) {
            String input = path(test.get(inputField), folder);
            if (input != null) {
                entries.add(new Entry(input, path(test.get(keyField), folder), mayBeAbsent));
            }
        }
        return entries;
    }

    private static @Nullable String path(@Nullable Object name, String folder) {
        boolean isAbsent = name == null || name.equals(NO_FILE);
        return isAbsent ? null : folder + String.valueOf(name).replaceFirst("^\\./", "");
    }
}
