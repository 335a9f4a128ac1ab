package io.flipbatch.testset.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.store.TestName.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sorts the files of a test set into tests, answer keys without an input, and other files. It looks only at the names
 * of the files. Every file ends up in {@link #tests}, {@link #keysWithoutInput} or {@link #otherFiles}, so that the
 * commands can report the files that they did not use.
 *
 * <p>Judges name their tests in many ways, and put words such as "in" and "out" into the folder, the file's name, the
 * extension, or several of these at once. So there is no list of layouts. Instead, {@link TestName} finds these
 * <em>marker</em> words wherever they are, and this class takes four steps:
 *
 * <ol>
 * <li>Skip the files that cannot be tests, such as {@code main.cpp} and the folders that {@link NonTests} knows.
 * <li>Group the names that are equal apart from their markers. In each group, pair each key with the input whose
 * markers differ least. For example, {@code in-range.in}, {@code in-range.out}, {@code out-range.in} and {@code
 * out-range.out} form one group. The key {@code out-range.out} differs from {@code out-range.in} in one marker and from
 * {@code in-range.in} in two, so it belongs to {@code out-range.in}.
 * <li>Among the files that are left, treat those that are named like inputs as tests whose keys are missing.
 * <li>Name each missing key as the existing keys are named (see {@link KeyNaming}). If {@code 1.in} has the key {@code
 * 1.ans}, then {@code 2.in} gets {@code 2.ans}.
 * </ol>
 */
public final class Layout {
    private final Set<String> names;
    private final NonTests nonTests;
    private final String rootName;
    private final Map<TestName, List<TestName>> keysByInput = new HashMap<>();
    private final Set<TestName> unpaired = new LinkedHashSet<>();

    /**
     * Counts how many tests use each way of naming an answer key, such as ".in becomes .ans". The most common way is
     * used to name the answer keys that are missing.
     */
    private final Map<KeyNaming, Integer> namingCounts = new LinkedHashMap<>();

    private final Map<String, Map<KeyNaming, Integer>> namingCountsByFolder = new HashMap<>();
    private final List<TestFiles> tests = new ArrayList<>();
    private final List<String> keysWithoutInput = new ArrayList<>();
    private final List<String> otherFiles = new ArrayList<>();

    public Layout(Store store) {
        names = store.names();
        nonTests = new NonTests(store.absoluteRoot(), names);
        rootName = TestName.of(store.absoluteRoot()).folderName();
        List<TestName> all = TestName.inNaturalOrder(names);
        all.stream()
                .filter(name -> name.mayBeTestData() && nonTests.mayHoldTests(name.toString()))
                .forEach(unpaired::add);
        unpaired.stream()
                .collect(groupingBy(TestName::skeleton, LinkedHashMap::new, toList()))
                .values()
                .forEach(this::pairKeysWithInputs);
        addTests(all, keylessInputs());

        Set<String> used = tests.stream().flatMap(TestFiles::files).collect(toSet());
        all.stream()
                .filter(name -> !used.contains(name.toString()))
                .forEach(name -> (isKeyWithoutInput(name) ? keysWithoutInput : otherFiles).add(name.toString()));
    }

    /**
     * Pairs each answer key with its input, within a group of similar names such as {@code 1.in}, {@code 1.out} and
     * {@code 1.ans}. In a Kattis package, only an {@code .ans} file can be an answer key, because Kattis reads no
     * other.
     */
    private void pairKeysWithInputs(List<TestName> group) {
        List<TestName> inputs = group.stream()
                .filter(name -> group.stream().noneMatch(name::canBeKeyOf))
                .toList();
        Map<TestName, List<TestName>> keysFound = new LinkedHashMap<>();
        for (TestName key : group) {
            inputs.stream()
                    .filter(key::canBeKeyOf)
                    .filter(input -> !isKattisInput(input) || key.extension().equalsIgnoreCase(".ans"))
                    .min(closestTo(key))
                    .ifPresent(input -> keysFound
                            .computeIfAbsent(input, unused -> new ArrayList<>())
                            .add(key));
        }
        keysFound.forEach(this::addPair);
    }

    private boolean isKattisInput(TestName name) {
        return name.extension().equalsIgnoreCase(".in") && nonTests.isKattis(name.toString());
    }

    /**
     * Decides which input an answer key belongs to, if several inputs have similar names. The best input sorts first,
     * by these rules in order:
     *
     * <ol>
     * <li>Prefer the name with the fewest differences in words such as "in" and "out". So {@code out-range.out} belongs
     * to {@code out-range.in}, and not to {@code in-range.in}.
     * <li>Prefer {@code 1.in} to {@code 1.txt}.
     * <li>Prefer the input for which flipbatch itself would give an answer key this name.
     * </ol>
     */
    private static Comparator<TestName> closestTo(TestName key) {
        return Comparator.comparing((TestName input) -> key.differences(input).count())
                .thenComparing(input -> input.extensionSide() != Side.INPUT)
                .thenComparing(input -> !KeyNaming.usual(input).keyOf(input).equals(key));
    }

    /**
     * Records an input and its answer keys. If both {@code 1.ans} and {@code 1.out} exist, only {@code 1.ans} is an
     * answer key, because {@code 1.out} is then the saved output of some program.
     */
    private void addPair(TestName input, List<TestName> candidateKeys) {
        List<TestName> answers =
                candidateKeys.stream().filter(key -> !key.isOutput()).toList();
        List<TestName> keys = answers.isEmpty() ? candidateKeys : answers;
        keysByInput.put(input, keys);
        unpaired.remove(input);
        candidateKeys.forEach(unpaired::remove);
        KeyNaming naming = KeyNaming.of(input, keys.get(0));
        namingCounts.merge(naming, 1, Integer::sum);
        namingCountsByFolder
                .computeIfAbsent(input.folder(), unused -> new LinkedHashMap<>())
                .merge(naming, 1, Integer::sum);
    }

    /** Returns the inputs that have no answer key. */
    private Set<TestName> keylessInputs() {
        Set<List<Object>> pairedStyles =
                keysByInput.keySet().stream().map(Layout::nameStyle).collect(toSet());
        Set<TestName> certain =
                unpairedInputs(name -> isNamedLikeInput(name) || pairedStyles.contains(nameStyle(name)));
        // If case_1.txt has an answer key, then case_2.txt is an input too, but notes_2.txt is not.
        Set<String> pairedSeries = keysByInput.keySet().stream()
                .filter(TestName::isNumberedText)
                .map(TestName::withoutNumbers)
                .collect(toSet());
        unpaired.stream()
                .filter(name -> pairedSeries.contains(name.withoutNumbers()) && !nonTests.needsKey(name.toString()))
                .forEach(certain::add);
        if (!certain.isEmpty() || !keysByInput.isEmpty()) {
            return certain;
        }
        // No file is clearly a test input. As a fallback, accept files that only might be inputs, such as "input.txt"
        // or a file whose name is just a number.
        return unpairedInputs(name -> name.fileSide() == Side.INPUT || isPolygonName(name));
    }

    private Set<TestName> unpairedInputs(Predicate<TestName> wanted) {
        return unpaired.stream()
                .filter(name -> !nonTests.needsKey(name.toString()) && !name.isMarked(Side.KEY))
                .filter(name -> name.fileSide() == Side.INPUT || name.folderSide() == Side.INPUT || name.isBareNumber())
                .filter(wanted)
                .collect(toCollection(HashSet::new));
    }

    /**
     * Returns a value that is equal for files that are named alike, such as {@code 1.txt} and {@code 2.txt} in one
     * folder. This helps to find inputs whose answer keys are missing: if {@code 1.txt} has a key, then {@code 2.txt}
     * is probably an input too.
     */
    private static List<Object> nameStyle(TestName name) {
        return List.of(name.folder(), name.fileSide(), name.isNumbered(), name.extension());
    }

    private boolean isNamedLikeInput(TestName name) {
        String folder = name.folder().isEmpty() ? rootName : name.folderName();
        return name.isMarked(Side.INPUT) || (isPolygonName(name) && folder.matches("(?i)(pre)?tests"));
    }

    /**
     * Returns whether the file's name is only a number, such as {@code 01}. Polygon, the problem editor of Codeforces,
     * names test inputs that way.
     */
    private static boolean isPolygonName(TestName name) {
        return name.isBareNumber() && name.extension().isEmpty();
    }

    /**
     * Returns whether a file is an answer key whose input is missing. An {@code .out} file in a Kattis package does not
     * count, because Kattis reads answers only from {@code .ans} files.
     */
    private boolean isKeyWithoutInput(TestName name) {
        return unpaired.contains(name)
                && name.isMarked(Side.KEY)
                && !(nonTests.isKattis(name.toString()) && name.isOutput());
    }

    /**
     * Adds a test for each input file. If two inputs have no answer key, and would get the same name for a new one,
     * only the first is added. An example is {@code 1.in} and {@code 1.IN}. The second is listed in {@link
     * #otherFiles}.
     */
    private void addTests(List<TestName> all, Set<TestName> keylessInputs) {
        Set<String> takenKeys = keysByInput.values().stream()
                .flatMap(List::stream)
                .map(TestName::toString)
                .collect(toCollection(HashSet::new));
        for (TestName name : all) {
            if (keysByInput.containsKey(name) || keylessInputs.contains(name)) {
                TestFiles test = filesOf(name.toString());
                if (!test.keys().isEmpty() || takenKeys.add(test.newKey())) {
                    tests.add(test);
                }
            }
        }
    }

    /**
     * Returns the file paths of one test, given the path of its input file. They include the test's existing answer
     * keys, and the path at which to write an answer key. The input file need not exist yet.
     */
    public TestFiles filesOf(String input) {
        TestName name = TestName.of(input);
        List<String> keys = keysByInput.getOrDefault(name, List.of()).stream()
                .map(TestName::toString)
                .toList();
        return new TestFiles(input, keys, keys.isEmpty() ? newKey(name).toString() : keys.get(0));
    }

    /**
     * Finds the answer keys for a file that the user gave on the command line. Such a file is treated as a test input
     * whatever it is called. For example, the answer key of {@code lamp.case} may be {@code lamp.ans}, {@code lamp.out}
     * or {@code lamp.case.out}.
     */
    public TestFiles filesOfNamedInput(String input) {
        TestFiles test = filesOf(input);
        if (tests.contains(test) || !test.keys().isEmpty()) {
            return test;
        }
        String stem = input.replaceFirst("\\.[^./]*$", "");
        Optional<String> key = Stream.of(stem + ".ans", stem + ".out", input + ".out", test.newKey())
                .filter(names::contains)
                .findFirst();
        String newKey = TestName.of(input).mayBeTestData() ? test.newKey() : stem + ".out";
        return new TestFiles(input, key.stream().toList(), key.orElse(newKey));
    }

    boolean isKey(String name) {
        return TestName.of(name).extensionSide() == Side.KEY
                || tests.stream().anyMatch(test -> test.keys().contains(name));
    }

    /**
     * Chooses a file name for an input's missing answer key. It imitates the most common naming of keys in the input's
     * folder. If that folder has no usable example, it imitates the whole test set. If the set has none either, it uses
     * the usual name, such as {@code 1.out} for {@code 1.in}.
     */
    private TestName newKey(TestName input) {
        if (isKattisInput(input)) {
            return new TestName(input.folder(), input.stem(), ".ans");
        }
        return mostUsed(namingCountsByFolder.getOrDefault(input.folder(), Map.of()), input)
                .or(() -> mostUsed(namingCounts, input))
                .orElseGet(() -> KeyNaming.usual(input))
                .keyOf(input);
    }

    private static Optional<KeyNaming> mostUsed(Map<KeyNaming, Integer> counts, TestName input) {
        return counts.keySet().stream().filter(naming -> naming.fits(input)).max(Comparator.comparing(counts::get));
    }

    /** Returns the tests, sorted so that {@code 2.in} comes before {@code 10.in}. */
    public List<TestFiles> tests() {
        return List.copyOf(tests);
    }

    /** Returns the answer keys that have no input. */
    public List<String> keysWithoutInput() {
        return List.copyOf(keysWithoutInput);
    }

    /** Returns the files that are neither inputs nor answer keys. */
    public List<String> otherFiles() {
        return List.copyOf(otherFiles);
    }
}
