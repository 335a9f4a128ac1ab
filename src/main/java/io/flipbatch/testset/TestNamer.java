package io.flipbatch.testset;

import io.flipbatch.fault.Refusal;
import io.flipbatch.testset.judges.KattisPackage;
import io.flipbatch.testset.judges.Manifests;
import io.flipbatch.testset.store.FolderStore;
import io.flipbatch.testset.store.Layout;
import io.flipbatch.testset.store.Store;
import io.flipbatch.testset.store.TestFiles;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the file names of the tests that {@link TestAdder} adds to a set. If the existing tests are only numbered, as
 * {@code 1.in} and {@code 2.in} are, the numbering continues. Otherwise a new test is named after its purpose, as in
 * {@code n-sixteen-best-3.in}. Every name ends in a new number, because the judges Hydro and DMOJ identify a test by
 * that number.
 */
final class TestNamer {
    /** Splits a name into three groups: the text before its last number, that number, and the text after it. */
    private static final Pattern NUMBERED = Pattern.compile("^(.*?)(\\d+)(\\D*)\\z", Pattern.DOTALL);

    /**
     * Matches a name such as {@code 7.in} or {@code test7.in}, but not a descriptive name such as {@code random-7.in}
     * or {@code random_7.in}. The caller must first replace each number in the name by {@code #}.
     */
    private static final Pattern JUST_NUMBERED = Pattern.compile("(?s).*(?<![A-Za-z][-_])#\\.in");

    private final Layout layout;
    private final FolderStore store;
    private final Set<String> reservedNames;
    private final String folder;
    private final String extension;

    /**
     * The existing name that new tests imitate, split around its number. For example, "test", "7" and ".in" lead to
     * {@code test8.in}. Empty if new tests get descriptive names, such as {@code random-8.in}.
     */
    private final Optional<MatchResult> patternToContinue;

    /** The highest test number that has been used so far. */
    private BigInteger number;

    TestNamer(Layout layout, FolderStore store) throws Refusal {
        this.layout = layout;
        this.store = store;
        reservedNames = new Manifests(store).listedInputs();
        List<String> inputs = layout.tests().stream().map(TestFiles::input).toList();
        Optional<String> kattisFolder = KattisPackage.folderForNewTests(store, inputs);
        // Except in a Kattis package, new tests go into the folder that has the most inputs. Folders that differ only
        // in a number, such as "1/" and "2/", are counted together.
        List<String> inputsInFolder = kattisFolder.isPresent()
                ? inputs.stream()
                        .filter(input -> Store.folderOf(input).equals(kattisFolder.get()))
                        .toList()
                : largestGroup(inputs, input -> withoutNumbers(Store.folderOf(input)));
        String firstFolder = Files.isDirectory(store.path("in")) ? "in/" : "";
        folder = kattisFolder.orElse(inputsInFolder.isEmpty() ? firstFolder : Store.folderOf(last(inputsInFolder)));

        // New tests imitate the longest series of names that differ only in a number, such as "test1.in", "test2.in".
        List<String> series = largestGroup(inputsInFolder, TestNamer::withoutNumbers);
        String model = last(series);
        // flipbatch recognises "random-4.in" as an input by its extension, but might not recognise "random-4.txt". So
        // if the existing inputs have names such as "input3.txt" or "tests/03", only the number may change.
        boolean mustKeepForm = !model.endsWith(".in") && numbered(model).isPresent();
        patternToContinue = mustKeepForm || areJustNumbered(inputsInFolder) ? numbered(model) : Optional.empty();
        extension = model.matches("(?is)(.*/)?in(puts?)?/[^/]*\\.txt") ? ".txt" : ".in";
        // Numbering normally continues from the highest number in any input's file name. But "tests/03" must be
        // followed by "tests/04", even if "big-99.in" exists, because some judges allow no gaps in such names.
        number = highestNumber(mustKeepForm ? series.stream() : inputs.stream().map(Store::fileNameOf));
    }

    private static String last(List<String> names) {
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }

    /**
     * Returns whether the inputs have plain names that differ only in their numbers, such as {@code 1.in} and {@code
     * 2.in}. Sample tests, such as {@code sample.in}, are ignored.
     */
    private static boolean areJustNumbered(List<String> inputs) {
        Set<String> patterns = inputs.stream()
                .filter(input -> !isSample(input))
                .map(TestNamer::withoutNumbers)
                .collect(Collectors.toSet());
        return patterns.size() == 1 && patterns.stream().allMatch(JUST_NUMBERED.asMatchPredicate());
    }

    private static BigInteger highestNumber(Stream<String> names) {
        return names.flatMap(name -> numbered(name).stream())
                .map(parts -> new BigInteger(parts.group(2)))
                .reduce(BigInteger.ZERO, BigInteger::max);
    }

    /**
     * Groups the input files by the result of {@code grouping}, and returns the largest group. A group with only sample
     * tests, such as {@code sample-1.in}, is chosen only if there is no other kind of group. Contestants can see sample
     * tests, so new tests should not be put among them.
     */
    private static List<String> largestGroup(List<String> inputs, UnaryOperator<String> grouping) {
        Map<String, List<String>> groups =
                inputs.stream().collect(Collectors.groupingBy(grouping, TreeMap::new, Collectors.toList()));
        Comparator<List<String>> samplesLowest =
                Comparator.comparing(group -> !group.stream().allMatch(TestNamer::isSample));
        return groups.values().stream()
                .max(samplesLowest.thenComparingInt(List::size))
                .orElse(List.of());
    }

    private static boolean isSample(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*(s|ex)ample.*");
    }

    private static String withoutNumbers(String name) {
        return name.replaceAll("\\d+", "#");
    }

    private static Optional<MatchResult> numbered(String name) {
        return NUMBERED.matcher(name).results().findFirst();
    }

    /** Returns the folder that new tests go into. */
    String folder() {
        return folder;
    }

    /** Returns the paths for the input and the answer key of the next new test. No existing file has either path. */
    TestFiles next(String purpose) {
        TestFiles test;
        do {
            number = number.add(BigInteger.ONE);
            String input = patternToContinue
                    .map(this::renumbered)
                    .orElseGet(() -> folder + PurposeName.of(purpose) + "-" + number + extension);
            test = layout.filesOf(input);
        } while (reservedNames.contains(test.input()) || isTaken(test.input()) || isTaken(test.newKey()));
        return test;
    }

    private String renumbered(MatchResult parts) {
        String digits = "%0" + parts.group(2).length() + "d";
        return parts.group(1) + String.format(Locale.ROOT, digits, number) + parts.group(3);
    }

    private boolean isTaken(String name) {
        return Files.exists(store.path(name), LinkOption.NOFOLLOW_LINKS)
                || store.names().stream().anyMatch(name::equalsIgnoreCase);
    }
}
