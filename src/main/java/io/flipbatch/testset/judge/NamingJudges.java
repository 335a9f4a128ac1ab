package io.flipbatch.testset.judge;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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

    private NamingJudges() {}

    /** Kattis's {@code problem.yaml}. Only the tests in two folders are used. Other judges have no such folders. */
    static Manifest kattis() {
        Predicate<TestFiles> isUsed = test -> test.input().matches("(?s)data/(sample|secret)/.*\\.in");
        return Manifest.finding(
                "",
                tests -> tests.stream().anyMatch(isUsed) ? Manifest.allBut(tests, isUsed) : List.of(),
                "Move each into data/secret, with names like NAME.in and NAME.ans.");
    }

    /** Hydro's {@code config.yaml}. Many tools have such a file, so it must have one of Hydro's settings. */
    static Optional<Manifest> hydro(String yaml) throws IOException {
        Map<?, ?> config = Documents.yaml(yaml);
        if (HYDRO_SETTINGS.stream().noneMatch(config::containsKey)) {
            return Optional.empty();
        }
        boolean flat = Documents.mappings(config.get("cases")).findAny().isPresent();
        Stream<String> inputs = (flat ? Stream.<Map<?, ?>>of(config) : Documents.mappings(config.get("subtasks")))
                .flatMap(holder -> Documents.mappings(holder.get("cases")))
                .map(test -> String.valueOf(test.get("input")));
        String heading = flat ? "Add to cases:" : "Add to the cases of the subtask with the full bounds:";
        return hydro(
                Manifest.listing(inputs, unused -> entries(heading, unused, yamlEntry("  - {input: %s, output: %s}"))));
    }

    /** Where Hydro's file lists no case, it takes the files beside it whose names carry a number in certain ways. */
    private static Optional<Manifest> hydro(Manifest listing) {
        Manifest finding = Manifest.finding(
                "",
                tests -> Manifest.allBut(tests, test -> matches(test, HYDRO_INPUT, HYDRO_KEY)),
                "Hydro finds a test by the number that ends its name: put it beside the configuration, "
                        + "with names like NAME-7.in and NAME-7.out.");
        return Optional.of(listing.listed().isEmpty() ? finding : listing);
    }

    /** Hydro's older {@code config.ini}: a count, and so many lines of {@code input|output|seconds|score}. */
    static Optional<Manifest> hydroIni(String ini) throws IOException {
        List<String> lines = ini.lines().toList();
        if (lines.size() < 2 || !lines.get(1).contains("|")) {
            return Optional.empty();
        }
        Stream<String> inputs = lines.stream()
                .skip(1)
                .limit(Documents.count(lines.get(0), "the first line"))
                .map(line -> line.replaceFirst("\\|.*", ""))
                .flatMap(input -> Stream.of(input, "input/" + input));
        String advice = " to the first line, and end the file with these, with your own seconds and scores:";
        Function<TestFiles, String> entry = test -> "  " + test.input() + "|" + test.newKey() + "|1|0";
        return hydro(Manifest.listing(inputs, unused -> entries("Add " + unused.size() + advice, unused, entry)));
    }

    /** DMOJ's {@code init.yml}. */
    static Optional<Manifest> dmoj(String yaml) throws IOException {
        Map<?, ?> config = Documents.yaml(yaml);
        if (!config.containsKey("archive") && !config.containsKey("test_cases")) {
            return Optional.empty();
        }
        String archive = Objects.toString(config.get("archive"), "");
        Object cases = config.get("test_cases");
        Set<String> listed = Stream.concat(
                        Documents.mappings(cases), Documents.mappings(config.get("pretest_test_cases")))
                .flatMap(entry -> Stream.concat(Stream.of(entry), Documents.mappings(entry.get("batched"))))
                .map(test -> String.valueOf(test.get("in")))
                .collect(toSet());
        if (!(cases instanceof List) || listed.isEmpty()) {
            return Optional.of(dmojFinding(archive, Documents.mapping(cases).get("input_format")));
        }
        // An archive may have been unpacked into a folder of its own.
        Predicate<TestFiles> isListed = test -> listed.contains(test.input())
                || (!archive.isEmpty() && listed.contains(test.input().replaceFirst("^[^/]*/", "")));
        String heading = (archive.isEmpty() ? "Add" : "Put the files into " + archive + ", and add")
                + " to test_cases, with your own points:";
        return Optional.of(new Manifest(
                listed,
                archive,
                tests -> Manifest.allBut(tests, isListed),
                unused -> entries(heading, unused, yamlEntry("  - {in: %s, out: %s, points: 0}"))));
    }

    /** {@code inputFormat} is the setter's own pattern for the names of inputs, in Python's syntax. */
    private static Manifest dmojFinding(String archive, @Nullable Object inputFormat) throws IOException {
        if (inputFormat == null) {
            return Manifest.finding(
                    archive,
                    NamingJudges::withoutOwnPosition,
                    "DMOJ finds a test by the last number in its name: give each a number of its own, "
                            + "with names like NAME-7.in and NAME-7.out.");
        }
        try {
            Pattern own = Pattern.compile("(?i)" + inputFormat.toString().replace("(?P<", "(?<"));
            return Manifest.finding(
                    archive,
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

    private static List<String> entries(String heading, List<TestFiles> tests, Function<TestFiles, String> entry) {
        return Stream.concat(Stream.of(heading), tests.stream().map(entry)).toList();
    }

    private static Function<TestFiles, String> yamlEntry(String form) {
        return test -> form.formatted(scalar(test.input()), scalar(test.newKey()));
    }

    /** A name as YAML must spell it. */
    private static String scalar(String name) {
        return name.matches("[\\w./-]*[A-Za-z][\\w./-]*") ? name : "'" + name.replace("'", "''") + "'";
    }
}
