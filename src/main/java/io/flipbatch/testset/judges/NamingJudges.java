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

/** Reads the manifests of the judges that list their tests by name or, without a list, find them by their names. */
final class NamingJudges {
    private static final Set<String> HYDRO_SETTINGS =
            Set.of("time", "memory", "subtasks", "cases", "checker_type", "checker");
    private static final Pattern HYDRO_INPUT =
            Pattern.compile("(?i)[\\w.-]*\\d\\.(in|txt|in\\.txt)|\\D*\\.in\\d+|(\\D*\\d+[-_]\\d+|\\d+[-_].*)\\.in");
    private static final Pattern HYDRO_KEY =
            Pattern.compile("(?i).*(\\.(out|ans)(\\.txt)?|\\.out?\\d+|output.*\\.txt)");
    private static final Pattern DMOJ_INPUT = Pattern.compile("(?i)in.*|.*\\.in.*");
    private static final Pattern DMOJ_KEY = Pattern.compile("(?i)out.*|.*\\.out.*");
    private static final Pattern DMOJ_POSITION =
            Pattern.compile("(?:(?<!\\w)0*(\\d+)[^\\d\\s]+|(?<!\\d))0*(\\d+)[^\\d\\s]*$");

    /** Hydro's name for a file that a case does without. */
    private static final String NO_FILE = "/dev/null";

    private NamingJudges() {}

    /** Kattis's {@code problem.yaml}. Only the tests in two folders are used. Other judges have no such folders. */
    static Manifest kattis(String yaml) throws IOException {
        Predicate<TestFiles> isUsed = test -> test.input().matches("(?s)data/(sample|secret)/.*\\.in");
        return Manifest.finding(
                        tests -> tests.stream().anyMatch(isUsed) ? Manifest.allBut(tests, isUsed) : List.of(),
                        "Move each into data/secret, with names like NAME.in and NAME.ans.")
                .scoredIf(KattisPackage.isScored(yaml));
    }

    /** Hydro's {@code config.yaml}. Many tools have such a file, so it must have one of Hydro's settings. */
    static Optional<Manifest> hydro(String yaml) throws IOException {
        Map<?, ?> config = ManifestParser.yaml(yaml);
        if (HYDRO_SETTINGS.stream().noneMatch(config::containsKey)) {
            return Optional.empty();
        }
        List<Map<?, ?>> subtasks =
                ManifestParser.mappings(config.get("subtasks")).toList();
        List<Map<?, ?>> flat = ManifestParser.mappings(config.get("cases")).toList();
        Stream<Map<?, ?>> cases = flat.isEmpty()
                ? subtasks.stream().flatMap(subtask -> ManifestParser.mappings(subtask.get("cases")))
                : flat.stream();
        List<Entry> entries = cases.flatMap(test -> entry(test.get("input"), test.get("output"), "", false))
                .toList();
        boolean isScored = !subtasks.isEmpty()
                || config.containsKey("score")
                || flat.stream().anyMatch(test -> test.containsKey("score"));
        return Optional.of((entries.isEmpty() ? hydroFinding() : listing(entries.stream())).scoredIf(isScored));
    }

    /** Where Hydro's file lists no case, it takes the files beside it whose names carry a number in certain ways. */
    private static Manifest hydroFinding() {
        return Manifest.finding(
                tests -> Manifest.allBut(tests, test -> matches(test, HYDRO_INPUT, HYDRO_KEY)),
                "Hydro finds a test by the number that ends its name: put it beside the configuration, "
                        + "with names like NAME-7.in and NAME-7.out.");
    }

    /**
     * Hydro's older {@code config.ini}: a count, and so many lines of {@code input|output|seconds|score}.
     *
     * @param files those in its folder and below, where the tests may be in {@code input/} and {@code output/}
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
     * DMOJ's {@code init.yml}.
     *
     * @param files those in its folder and below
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
            return Optional.of(
                    dmojFinding(settings.get("input_format")).in(archive).scoredIf(isScored));
        }
        List<Map<?, ?>> tests = Stream.concat(
                        ManifestParser.mappings(cases), ManifestParser.mappings(config.get("pretest_test_cases")))
                .flatMap(entry -> Stream.concat(Stream.of(entry), ManifestParser.mappings(entry.get("batched"))))
                .toList();
        String folder = archive.isEmpty() ? "" : unpackedInto(tests, files);
        Stream<Entry> entries =
                tests.stream().flatMap(test -> entry(test.get("in"), test.get("out"), folder, files.contains(archive)));
        return Optional.of(listing(entries).in(archive).scoredIf(true));
    }

    /** An archive may have been unpacked into a folder of its own. Empty if it was not. */
    private static String unpackedInto(List<Map<?, ?>> tests, Set<String> files) {
        return files.stream()
                .map(Store::folderOf)
                .distinct()
                .sorted()
                .filter(folder -> tests.stream().anyMatch(test -> files.contains(folder + test.get("in"))))
                .findFirst()
                .orElse("");
    }

    /** {@code inputFormat} is the setter's own pattern for the names of inputs, in Python's syntax. */
    private static Manifest dmojFinding(@Nullable Object inputFormat) throws IOException {
        if (inputFormat == null) {
            return Manifest.finding(
                    NamingJudges::withoutOwnPosition,
                    "DMOJ finds a test by the last number in its name: give each a number of its own, "
                            + "with names like NAME-7.in and NAME-7.out.");
        }
        try {
            Pattern own = Pattern.compile("(?i)" + inputFormat.toString().replace("(?P<", "(?<"));
            return Manifest.finding(
                    tests -> Manifest.allBut(
                            tests, test -> own.matcher(test.input()).lookingAt()),
                    "Give each a name that the input_format in init.yml matches.");
        } catch (PatternSyntaxException e) {
            throw new IOException("its input_format is not understood: " + e.getDescription(), e);
        }
    }

    /**
     * DMOJ takes each input for the case whose number is the last in its name, in the batch whose number comes before
     * that. Of two inputs for one case, only one is used.
     */
    private static List<TestFiles> withoutOwnPosition(List<TestFiles> tests) {
        Set<String> taken = new HashSet<>();
        return Manifest.allBut(tests, test -> {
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

    /** Nothing, for a case that has no input file. */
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
