package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * DMOJ's {@code init.yml}. If that lists no case, DMOJ takes each input of its archive for the case whose number is the
 * last in its name, in the batch whose number comes before that. Of two inputs for one case, only one is used.
 *
 * @param archive the zip in which the judge looks for the tests, or empty
 * @param ownPattern the setter's own pattern for the names of inputs
 */
record DmojManifest(Set<String> listed, String archive, Optional<Pattern> ownPattern) implements Manifest {
    private static final Pattern FOUND_INPUT = Pattern.compile("(?i)in.*|.*\\.in.*");
    private static final Pattern FOUND_KEY = Pattern.compile("(?i)out.*|.*\\.out.*");
    private static final Pattern POSITION =
            Pattern.compile("(?:(?<!\\w)0*(\\d+)[^\\d\\s]+|(?<!\\d))0*(\\d+)[^\\d\\s]*$");

    static Optional<DmojManifest> read(String yaml) throws IOException {
        Map<?, ?> config = Documents.yaml(yaml);
        if (!config.containsKey("archive") && !config.containsKey("test_cases")) {
            return Optional.empty();
        }
        Set<String> inputs = Stream.of("test_cases", "pretest_test_cases")
                .filter(key -> config.get("test_cases") instanceof List)
                .flatMap(key -> Documents.mappings(config.get(key)))
                .flatMap(entry -> Stream.concat(Stream.of(entry), Documents.mappings(entry.get("batched"))))
                .map(test -> String.valueOf(test.get("in")))
                .collect(Collectors.toSet());
        try {
            Optional<Pattern> own = Optional.ofNullable(
                            Documents.mapping(config.get("test_cases")).get("input_format"))
                    .map(python -> Pattern.compile("(?i)" + python.toString().replace("(?P<", "(?<")));
            return Optional.of(new DmojManifest(inputs, Objects.toString(config.get("archive"), ""), own));
        } catch (PatternSyntaxException e) {
            throw new IOException("its input_format is not understood: " + e.getDescription(), e);
        }
    }

    @Override
    public List<TestFiles> unused(List<TestFiles> tests) {
        Set<String> positions = new HashSet<>();
        List<TestFiles> unused = new ArrayList<>();
        for (TestFiles test : tests) {
            if (!(listed.isEmpty() ? isFound(test, positions) : isListed(test.input()))) {
                unused.add(test);
            }
        }
        return unused;
    }

    /** An archive may have been unpacked into a folder of its own. */
    private boolean isListed(String input) {
        return listed.contains(input) || (!archive.isEmpty() && listed.contains(input.replaceFirst("^[^/]*/", "")));
    }

    private boolean isFound(TestFiles test, Set<String> takenPositions) {
        if (ownPattern.isPresent()) {
            return ownPattern.get().matcher(test.input()).lookingAt();
        }
        Matcher position = POSITION.matcher(test.input());
        return FOUND_INPUT.matcher(test.input()).matches()
                && FOUND_KEY.matcher(test.newKey()).matches()
                && position.find()
                && takenPositions.add(position.group(1) + "/" + position.group(2));
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        if (listed.isEmpty()) {
            return List.of(
                    ownPattern.isPresent()
                            ? "Give each a name that the input_format in init.yml matches."
                            : "DMOJ finds a test by the last number in its name: give each a number of its own, "
                                    + "with names like NAME-7.in and NAME-7.out.");
        }
        String heading = archive.isEmpty() ? "Add" : "Put the files into " + archive + ", and add";
        Stream<String> entries = unused.stream()
                .map(test -> "  - {in: " + Documents.scalar(test.input()) + ", out: " + Documents.scalar(test.newKey())
                        + ", points: 0}");
        return Stream.concat(Stream.of(heading + " to test_cases, with your own points:"), entries)
                .toList();
    }
}
