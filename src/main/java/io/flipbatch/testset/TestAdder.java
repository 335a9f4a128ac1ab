package io.flipbatch.testset;

import static io.flipbatch.testset.TestSet.folderOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.flipbatch.io.AtomicFile;
import io.flipbatch.io.Folders;
import io.flipbatch.problem.Case;
import io.flipbatch.problem.Problem;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Layout;
import io.flipbatch.testset.layout.TestFiles;
import io.flipbatch.text.Refusal;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds tests to a folder, in the set's own layout. It never touches a file that is there. */
public final class TestAdder {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d+)(\\.txt)?", Pattern.CASE_INSENSITIVE);
    private static final String KATTIS_SECRET = "secret/";

    private final FolderStore store;
    private final TestSet set;
    private final Problem problem;

    private TestAdder(FolderStore store, Problem problem) {
        this.store = store;
        this.problem = problem;
        set = new TestSet(store);
    }

    /** Opens a folder, and makes it if it is new. */
    public static TestAdder open(Path folder, Problem problem) throws IOException, Refusal {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder + " is not a folder; tests can only be added to one, so unpack a zip first");
        }
        TestAdder adder = new TestAdder(FolderStore.open(Folders.create(folder)), problem);
        Problem theirs = Detection.vote(adder.set).orElse(problem);
        if (!theirs.equals(problem)) {
            throw new Refusal(
                    "the tests in " + folder + " are for problem " + theirs.number() + ", not " + problem.number());
        }
        return adder;
    }

    public TestSet set() {
        return set;
    }

    /** The input that has just these cases, if the set has one. */
    public Optional<String> find(List<Case> cases) throws IOException {
        for (TestFiles test : set.tests()) {
            if (set.cases(test, problem).filter(Case.setups(cases)::equals).isPresent()) {
                return Optional.of(store.shown(test.input()));
            }
        }
        return Optional.empty();
    }

    /** Writes a test and its key, and returns the input's path. */
    public Path add(String purpose, List<Case> cases) throws IOException {
        TestFiles test = IntStream.iterate(1, attempt -> attempt + 1)
                .mapToObj(attempt -> name(purpose, attempt))
                .map(input ->
                        set.files(input, Layout.ofInput(store.above(), input).orElseThrow()))
                .filter(files -> files.keys().isEmpty() && isFree(files.input()) && isFree(files.newKey()))
                .findFirst()
                .orElseThrow();
        AtomicFile.write(
                store.path(test.input()),
                problem.format().write(Case.setups(cases)).getBytes(UTF_8));
        AtomicFile.write(store.path(test.newKey()), Case.key(cases).getBytes(UTF_8));

        return store.path(test.input());
    }

    private boolean isFree(String name) {
        return !set.has(name) && !Files.exists(store.path(name), LinkOption.NOFOLLOW_LINKS);
    }

    private String name(String purpose, int attempt) {
        String last = lastOfLargestFolder();
        if (last != null && Layout.ofInput(store.above(), last).orElseThrow().isNumbered()) {
            Matcher parts = NUMBERED.matcher(last);
            if (parts.matches()) {
                String next = new BigInteger(parts.group(2))
                        .add(BigInteger.valueOf(attempt))
                        .toString();
                String zeros = "0".repeat(Math.max(0, parts.group(2).length() - next.length()));
                return parts.group(1) + zeros + next + requireNonNullElse(parts.group(3), "");
            }
        }
        return folderFor(last) + purpose + (attempt == 1 ? "" : "-" + attempt) + ".in";
    }

    /** The last input of the folder that has the most, or null in an empty set. Samples count only as a last resort. */
    private @Nullable String lastOfLargestFolder() {
        Map<String, List<String>> byFolder = set.inputs().keySet().stream()
                .collect(Collectors.groupingBy(TestSet::folderOf, TreeMap::new, Collectors.toList()));
        return byFolder.values().stream()
                .max(Comparator.comparing((List<String> inputs) ->
                                !folderOf(inputs.get(0)).contains("sample"))
                        .thenComparingInt(List::size))
                .map(inputs -> inputs.get(inputs.size() - 1))
                .orElse(null);
    }

    /** Where a named test goes. Kattis shows its samples to contestants, so there it goes among the secret tests. */
    private String folderFor(@Nullable String last) {
        if (last != null) {
            boolean kattis = set.inputs().get(last) == Layout.KATTIS;
            return kattis ? folderOf(last).replaceFirst("(^|data/)sample/.*", "$1" + KATTIS_SECRET) : folderOf(last);
        }
        return Stream.of("data/" + KATTIS_SECRET, KATTIS_SECRET, "in/")
                .filter(folder -> Files.isDirectory(store.path(folder)))
                .findFirst()
                .orElse("");
    }
}
