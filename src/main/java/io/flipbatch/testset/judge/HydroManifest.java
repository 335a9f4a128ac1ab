package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hydro's {@code config.yaml}, or its older {@code config.ini}. If that lists no case, Hydro takes the files beside it
 * whose names carry a number in one of a few ways.
 *
 * @param list where a new case goes
 */
record HydroManifest(Set<String> listed, String list) implements Manifest {
    private static final String INI = "config.ini";
    private static final Set<String> KEYS = Set.of("time", "memory", "subtasks", "cases", "checker_type", "checker");
    private static final Pattern FOUND_INPUT = Pattern.compile(
            "[\\w.-]*\\d\\.(in|txt|in\\.txt)|\\D*\\.in\\d+|(\\D*\\d+[-_]\\d+|\\d+[-_].*)\\.in",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern FOUND_KEY =
            Pattern.compile(".*(\\.(out|ans)(\\.txt)?|\\.out?\\d+|output.*\\.txt)", Pattern.CASE_INSENSITIVE);

    /** Many tools have a {@code config.yaml}, so one with none of Hydro's keys is not taken for Hydro's. */
    static Optional<Manifest> read(String yaml) throws IOException {
        Map<?, ?> config = Documents.yaml(yaml);
        if (KEYS.stream().noneMatch(config::containsKey)) {
            return Optional.empty();
        }
        boolean flat = Documents.mappings(config.get("cases")).findAny().isPresent();
        Set<String> inputs = (flat ? Stream.<Map<?, ?>>of(config) : Documents.mappings(config.get("subtasks")))
                .flatMap(holder -> Documents.mappings(holder.get("cases")))
                .map(test -> String.valueOf(test.get("input")))
                .collect(Collectors.toSet());
        return Optional.of(new HydroManifest(inputs, flat ? "cases" : "the cases of the subtask with the full bounds"));
    }

    /** The first line is a count, and so many lines of {@code input|output|seconds|score} follow. */
    static Optional<Manifest> readIni(String ini) throws IOException {
        List<String> lines = ini.lines().toList();
        if (lines.size() < 2 || !lines.get(1).contains("|")) {
            return Optional.empty();
        }
        Set<String> inputs = lines.stream()
                .skip(1)
                .limit(Documents.count(lines.get(0), "the first line"))
                .map(line -> line.replaceFirst("\\|.*", ""))
                .flatMap(input -> Stream.of(input, "input/" + input))
                .collect(Collectors.toSet());
        return Optional.of(new HydroManifest(inputs, INI));
    }

    @Override
    public List<TestFiles> unused(List<TestFiles> tests) {
        return listed.isEmpty()
                ? tests.stream()
                        .filter(test -> !FOUND_INPUT.matcher(test.input()).matches()
                                || !FOUND_KEY.matcher(test.newKey()).matches())
                        .toList()
                : Manifest.super.unused(tests);
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        if (listed.isEmpty()) {
            return List.of("Hydro finds a test by the number that ends its name: put it beside the configuration, "
                    + "with names like NAME-7.in and NAME-7.out.");
        }
        boolean ini = list.equals(INI);
        String heading = ini
                ? "Add " + unused.size()
                        + " to the first line, and end the file with these, with your own seconds and scores:"
                : "Add to " + list + ":";
        Stream<String> entries = unused.stream()
                .map(test -> ini
                        ? "  " + test.input() + "|" + test.newKey() + "|1|0"
                        : "  - {input: " + Documents.scalar(test.input()) + ", output: "
                                + Documents.scalar(test.newKey()) + "}");
        return Stream.concat(Stream.of(heading), entries).toList();
    }
}
