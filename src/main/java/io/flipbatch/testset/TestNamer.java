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
     * Recognises input files whose names are just a test number, perhaps after a fixed prefix: {@code 7.in}, {@code
     * test7.in} or {@code 2-7.in}. A descriptive name such as {@code random-7.in} does not match. Replace each number
     * in the name by {@code #} before matching.
     */
    private static final Pattern JUST_NUMBERED = Pattern.compile("(?s).*(?<![A-Za-z][-_])#\\.in");

    private final Layout layout;
    private final FolderStore store;
    private final Set<String> reservedNames;
    private final String folder;
    private final String extension;

    /**
     * An existing file name that new tests imitate. For example, after {@code test7.in} comes {@code test8.in}. The
     * name is split into the text before its number, the number, and the text after it. This field is empty if new
     * tests get descriptive names instead.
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
        // Choose the folder for new tests. A Kattis package has its own rule for this. In any other test set, new tests
        // go into the folder that already has the most inputs. When inputs are counted, folders that differ only in a
        // number, such as "1/" and "2/", are treated as one folder.
        List<String> inputsInFolder = kattisFolder.isPresent()
                ? inputs.stream()
                        .filter(input -> Store.folderOf(input).equals(kattisFolder.get()))
                        .toList()
                : largestGroup(inputs, input -> withoutNumbers(Store.folderOf(input)));
        String firstFolder = Files.isDirectory(store.path("in")) ? "in/" : "";
        folder = kattisFolder.orElse(
                inputsInFolder.isEmpty() ? firstFolder : Store.folderOf(inputsInFolder.get(inputsInFolder.size() - 1)));

        // Find the most common style of name, so that new tests can follow it. Names have the same style if they differ
        // only in their numbers, as "test1.in" and "test2.in" do.
        List<String> series = largestGroup(inputsInFolder, TestNamer::withoutNumbers);
        String last = series.isEmpty() ? "" : series.get(series.size() - 1);
        // If the existing inputs end in ".in", a new input can have any name with that ending. But "input3.txt" or
        // "tests/03" is recognised as an input only by the form of its whole name, so new names must keep that form.
        boolean mayChooseName = series.isEmpty() || last.endsWith(".in");
        patternToContinue = !mayChooseName || areJustNumbered(inputsInFolder) ? numbered(last) : Optional.empty();
        extension = last.matches("(?is)(.*/)?in(puts?)?/[^/]*\\.txt") ? ".txt" : ".in";
        // New tests are numbered after the highest existing number. The judges Polygon and CMS allow no gaps, so
        // "tests/03" must be followed by "tests/04", even if an unrelated "big-99.in" exists. For names of this kind,
        // only the inputs with the same style of name are counted.
        boolean continuesFixedPattern = !mayChooseName && patternToContinue.isPresent();
        number = highestNumber(
                continuesFixedPattern ? series.stream() : inputs.stream().map(TestNamer::fileName));
    }

    private static boolean areJustNumbered(List<String> inputs) {
        List<String> patterns = inputs.stream()
                .filter(input -> !isSample(input))
                .map(TestNamer::withoutNumbers)
                .distinct()
                .toList();
        return patterns.size() == 1 && JUST_NUMBERED.matcher(patterns.get(0)).matches();
    }

    private static BigInteger highestNumber(Stream<String> names) {
        return names.flatMap(name -> numbered(name).stream())
                .map(parts -> new BigInteger(parts.group(2)))
                .reduce(BigInteger.ZERO, BigInteger::max);
    }

    /**
     * Finds the existing inputs that new tests should imitate. It groups the input files by {@code grouping}, for
     * example by folder, and returns the largest group. A group of only sample tests is the last resort, because judges
     * show samples to the contestants.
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

    private static String fileName(String name) {
        return name.substring(Store.folderOf(name).length());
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
