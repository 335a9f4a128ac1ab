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
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names the tests that are added to a set. Hydro and DMOJ find a test by the number in its name, so each name ends in
 * a number of its own. Where a set's tests are just numbered, new ones go on in the same way; elsewhere they are named
 * for their purpose, with no other digit.
 */
final class TestNamer {
    /** A name up to its last number, that number, and the rest. */
    private static final Pattern NUMBERED = Pattern.compile("^(.*?)(\\d+)(\\D*)\\z", Pattern.DOTALL);

    /** {@code 7.in}, {@code test7.in} or {@code 2-7.in}, but not {@code random-7.in}, whose word describes the test. */
    private static final Pattern JUST_NUMBERED = Pattern.compile("(?s).*(?<![A-Za-z][-_])#\\.in");

    private final Layout layout;
    private final FolderStore store;
    private final Set<String> listed;
    private final String folder;
    private final String extension;

    /** The input whose name new ones copy, with another number; empty if they are named for their purpose. */
    private final Optional<MatchResult> model;

    private BigInteger number;

    TestNamer(Layout layout, FolderStore store) throws Refusal {
        this.layout = layout;
        this.store = store;
        listed = new Manifests(store).listed();
        List<String> inputs = layout.tests().stream().map(TestFiles::input).toList();
        Optional<String> kattis = KattisPackage.folderForNewTests(store, inputs);
        List<String> peers = kattis.isPresent()
                ? inputs.stream()
                        .filter(input -> Store.folderOf(input).equals(kattis.get()))
                        .toList()
                : largest(inputs, input -> shape(Store.folderOf(input)));
        String firstFolder = Files.isDirectory(store.path("in")) ? "in/" : "";
        folder = kattis.orElse(peers.isEmpty() ? firstFolder : Store.folderOf(peers.get(peers.size() - 1)));

        List<String> row = largest(peers, TestNamer::shape);
        String last = row.isEmpty() ? "" : row.get(row.size() - 1);
        // Only a name that ends in .in can be chosen freely: in any other, the pattern is what marks it as an input.
        boolean isFree = row.isEmpty() || last.endsWith(".in");
        model = !isFree || areJustNumbered(peers) ? numbered(last) : Optional.empty();
        extension = last.matches("(?is)(.*/)?in(puts?)?/[^/]*\\.txt") ? ".txt" : ".in";
        // Polygon and CMS count without gaps, so there only the model's own row counts.
        number = highestNumber(isFree || model.isEmpty() ? inputs.stream().map(TestNamer::fileName) : row.stream());
    }

    private static boolean areJustNumbered(List<String> inputs) {
        List<String> shapes = inputs.stream()
                .filter(input -> !isSample(input))
                .map(TestNamer::shape)
                .distinct()
                .toList();
        return shapes.size() == 1 && JUST_NUMBERED.matcher(shapes.get(0)).matches();
    }

    private static BigInteger highestNumber(Stream<String> names) {
        return names.flatMap(name -> numbered(name).stream())
                .map(parts -> new BigInteger(parts.group(2)))
                .reduce(BigInteger.ZERO, BigInteger::max);
    }

    /** The largest group of inputs that have the same key. Samples are public, so they are a last resort. */
    private static List<String> largest(List<String> inputs, UnaryOperator<String> key) {
        return inputs.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList())).values().stream()
                .max(Comparator.comparing(
                                (List<String> group) -> !group.stream().allMatch(TestNamer::isSample))
                        .thenComparingInt(List::size))
                .orElse(List.of());
    }

    private static boolean isSample(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*(s|ex)ample.*");
    }

    private static String shape(String name) {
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

    /** The files of a new test, whose names are free. */
    TestFiles next(String purpose) {
        TestFiles test;
        do {
            number = number.add(BigInteger.ONE);
            String input = model.map(this::renumbered)
                    .orElseGet(() -> folder + PurposeName.of(purpose) + "-" + number + extension);
            test = layout.files(input);
        } while (listed.contains(test.input()) || isTaken(test.input()) || isTaken(test.newKey()));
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
