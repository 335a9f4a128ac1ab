package io.flipbatch.testset.store;

import static io.flipbatch.testset.store.FileRole.INPUT;
import static io.flipbatch.testset.store.FileRole.KEY;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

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
import java.util.stream.Stream;

/**
 * Sorts the files of a test set into tests, answer keys without an input, and other files. It looks only at the names
 * of the files. Every file ends up in {@link #tests}, {@link #keysWithoutInput} or {@link #otherFiles}, so that the
 * commands can report the files that they did not use.
 *
 * <p>An input and its key have the same path, apart from the extension and words such as "in" and "out". Judges put
 * these words anywhere in the path, so there is one rule instead of a list of layouts:
 *
 * <pre>
 * input             key                 shared part
 * 1.in              1.ans               1
 * in/01.txt         out/01.txt          _/01
 * input/input0.txt  output/output0.txt  _/_0
 * lamp.in3          lamp.ou3            lamp._3
 * tests/01          tests/01.a          tests/01
 * </pre>
 *
 * <p>This class takes four steps:
 *
 * <ol>
 * <li>Skip the files that cannot be tests, such as {@code main.cpp} and the folders that {@link NonTests} knows.
 * <li>Group the files by their shared part. In each group, pair each key with the input whose name is most similar.
 * <li>Among the files that are left, treat those that are named like inputs as tests whose keys are missing.
 * <li>Name each missing key as the existing keys are named (see {@link KeyNaming}). If {@code 1.in} has the key {@code
 * 1.ans}, then {@code 2.in} gets {@code 2.ans}.
 * </ol>
 */
public final class Layout {
    private final Store store;
    private final NonTests nonTests;
    private final Map<TestName, List<String>> keysByInput = new HashMap<>();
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
        this.store = store;
        nonTests = new NonTests(store.absoluteRoot(), store.names());
        List<TestName> all = TestName.inNaturalOrder(store.names());
        unpaired.addAll(all);
        unpaired.removeIf(name -> !name.mayBeTestData() || !nonTests.mayHoldTests(name.toString()));
        unpaired.stream()
                .collect(groupingBy(TestName::sharedPart, LinkedHashMap::new, toList()))
                .forEach((sharedPart, group) -> pairKeysWithInputs(group));

        Set<TestName> keylessInputs = keylessInputs();
        Set<String> existingKeys =
                keysByInput.values().stream().flatMap(List::stream).collect(toSet());
        // Two inputs must not write their answers to the same file. For example, 1.in and 1.inp would both write to
        // 1.out. So 1.in is treated as a test, and 1.inp is listed among the other files.
        Set<String> takenKeys = new HashSet<>(existingKeys);
        for (TestName name : all) {
            String path = name.toString();
            if (keysByInput.containsKey(name) || (keylessInputs.contains(name) && takenKeys.add(newKey(name)))) {
                tests.add(filesOf(path));
            } else if (!existingKeys.contains(path)) {
                (isKeyWithoutInput(name) ? keysWithoutInput : otherFiles).add(path);
            }
        }
    }

    /**
     * Pairs each answer key with its input, within a group of similar names such as {@code 1.in}, {@code 1.out} and
     * {@code 1.ans}. In a package for the judge Kattis, only an {@code .ans} file can be an answer key.
     */
    private void pairKeysWithInputs(List<TestName> group) {
        List<TestName> inputs = new ArrayList<>(group);
        inputs.removeIf(name -> group.stream().anyMatch(name::canBeKeyOf));
        Map<TestName, List<TestName>> keysFound = new LinkedHashMap<>();
        for (TestName key : group) {
            Optional<TestName> owner = inputs.stream()
                    .filter(key::canBeKeyOf)
                    .filter(input -> !isKattisInput(input) || key.extension().equalsIgnoreCase(".ans"))
                    .min(closestTo(key));
            owner.ifPresent(input -> keysFound
                    .computeIfAbsent(input, unused -> new ArrayList<>())
                    .add(key));
        }
        keysFound.forEach(this::addPair);
    }

    private boolean isKattisInput(TestName name) {
        return name.extension().equalsIgnoreCase(".in") && nonTests.isKattis(name.toString());
    }

    /**
     * Ranks the inputs that could belong to an answer key, best match first. Each rule breaks the ties of the rule
     * before it:
     *
     * <ol>
     * <li>The most similar path wins. For the key {@code out-range.out}, {@code out-range.in} beats {@code
     * in-range.in}.
     * <li>An input extension wins: {@code 1.in} beats {@code 1.txt}.
     * <li>The usual pair of names wins. For the key {@code 1.output}, {@code 1.input} beats {@code 1.in}.
     * </ol>
     */
    private static Comparator<TestName> closestTo(TestName key) {
        return Comparator.comparing((TestName input) -> key.differences(input).count())
                .thenComparing(input -> input.extensionRole() != INPUT)
                .thenComparing(input -> !KeyNaming.usualKeyOf(input).equals(key));
    }

    /**
     * Records an input and its answer keys. If both {@code 1.ans} and {@code 1.out} exist, only {@code 1.ans} is an
     * answer key, because {@code 1.out} is then the saved output of some program.
     */
    private void addPair(TestName input, List<TestName> keys) {
        unpaired.remove(input);
        keys.forEach(unpaired::remove);
        if (!keys.stream().allMatch(TestName::isOutput)) {
            keys.removeIf(TestName::isOutput);
        }
        keysByInput.put(input, keys.stream().map(TestName::toString).toList());
        KeyNaming naming = KeyNaming.of(input, keys.get(0));
        namingCounts.merge(naming, 1, Integer::sum);
        namingCountsByFolder
                .computeIfAbsent(input.folder(), unused -> new LinkedHashMap<>())
                .merge(naming, 1, Integer::sum);
    }

    /** Returns the inputs that have no answer key. */
    private Set<TestName> keylessInputs() {
        // A file is probably an input if a similar file has an answer key. If case_1.txt has a key, then case_2.txt is
        // an input too, but notes_2.txt is not.
        Set<NameStyle> pairedStyles =
                keysByInput.keySet().stream().map(NameStyle::new).collect(toSet());
        Set<String> pairedSeries = keysByInput.keySet().stream()
                .filter(TestName::isPlainText)
                .map(TestName::series)
                .collect(toSet());
        Set<TestName> likely = new HashSet<>();
        Set<TestName> doubtful = new HashSet<>();
        for (TestName name : unpaired) {
            if (nonTests.needsKey(name.toString())) {
                continue;
            }
            boolean hasInputStyle = isNamedLikeInput(name) || pairedStyles.contains(new NameStyle(name));
            if (pairedSeries.contains(name.series()) || (mayBeInput(name) && hasInputStyle)) {
                likely.add(name);
            } else if (mayBeInput(name) && (name.fileRole() == INPUT || name.isPolygonInput())) {
                doubtful.add(name);
            }
        }
        // Names such as "input.txt" or "notes/2024" could be tests, but could just as well be scratch files. Treat such
        // files as inputs only if the set has no other inputs.
        return likely.isEmpty() && keysByInput.isEmpty() ? doubtful : likely;
    }

    /**
     * The parts of a path that similar test files have in common. For example, {@code tests/1.txt} and {@code
     * tests/2.txt} are in the same folder, are both numbered, and have the same extension.
     */
    private record NameStyle(String folder, FileRole role, boolean isNumbered, String extension) {
        NameStyle(TestName name) {
            this(name.folder(), name.fileRole(), name.isNumbered(), name.extension());
        }
    }

    private static boolean mayBeInput(TestName name) {
        return !name.isClearly(KEY) && (name.fileRole() == INPUT || name.folderRole() == INPUT || name.isBareNumber());
    }

    private boolean isNamedLikeInput(TestName name) {
        String folder = TestName.of(store.absoluteRoot() + name).folderName();
        return name.isClearly(INPUT) || (name.isPolygonInput() && folder.matches("(?i)(pre)?tests"));
    }

    /**
     * Returns whether a file is an answer key whose input is missing. An {@code .out} file in a Kattis package does not
     * count, because Kattis reads answers only from {@code .ans} files.
     */
    private boolean isKeyWithoutInput(TestName name) {
        boolean isIgnoredByKattis = nonTests.isKattis(name.toString()) && name.isOutput();
        return unpaired.contains(name) && name.isClearly(KEY) && !isIgnoredByKattis;
    }

    /** Returns the paths of a test's files, given the path of its input. The input file need not exist yet. */
    public TestFiles filesOf(String input) {
        TestName name = TestName.of(input);
        List<String> keys = keysByInput.getOrDefault(name, List.of());
        return new TestFiles(input, keys, keys.isEmpty() ? newKey(name) : keys.get(0));
    }

    /** Returns the tests for the input files that the user listed on the command line, sorted like {@link #tests}. */
    public List<TestFiles> testsOf(Set<String> inputs) {
        return TestName.inNaturalOrder(inputs).stream()
                .map(this::filesOfListedInput)
                .toList();
    }

    /**
     * Finds the answer key for an input that the user listed on the command line. Such an input can have an unusual
     * name, such as {@code lamp.case}. Its key may then be {@code lamp.ans}, {@code lamp.out} or {@code lamp.case.out}.
     */
    private TestFiles filesOfListedInput(TestName name) {
        String input = name.toString();
        TestFiles test = filesOf(input);
        if (tests.contains(test)) {
            return test;
        }
        String stem = input.replaceFirst("\\.[^./]*$", "");
        Optional<String> key = Stream.of(stem + ".ans", stem + ".out", input + ".out", test.newKey())
                .filter(store.names()::contains)
                .findFirst();
        String newKey = name.mayBeTestData() ? test.newKey() : stem + ".out";
        return new TestFiles(input, key.stream().toList(), key.orElse(newKey));
    }

    boolean isKey(String name) {
        return TestName.of(name).extensionRole() == KEY
                || tests.stream().anyMatch(test -> test.keys().contains(name));
    }

    /**
     * Chooses a file name for a missing answer key. If most inputs in the same folder have keys such as {@code 1.ans},
     * then {@code 2.in} gets {@code 2.ans}. If that folder has no example to follow, the whole test set is consulted.
     * The last resort is the conventional name, {@code 2.out}.
     */
    private String newKey(TestName input) {
        if (isKattisInput(input)) {
            return input.folder() + input.stem() + ".ans";
        }
        Optional<KeyNaming> naming = mostUsed(namingCountsByFolder.getOrDefault(input.folder(), Map.of()), input)
                .or(() -> mostUsed(namingCounts, input));
        return (naming.isPresent() ? naming.get().keyOf(input) : KeyNaming.usualKeyOf(input)).toString();
    }

    private static Optional<KeyNaming> mostUsed(Map<KeyNaming, Integer> counts, TestName input) {
        return counts.keySet().stream().filter(naming -> naming.fits(input)).max(Comparator.comparing(counts::get));
    }

    /** Returns the tests, sorted so that {@code 2.in} comes before {@code 10.in}. */
    public List<TestFiles> tests() {
        return List.copyOf(tests);
    }

    public List<String> keysWithoutInput() {
        return List.copyOf(keysWithoutInput);
    }

    /** Returns the files that are neither inputs nor answer keys. */
    public List<String> otherFiles() {
        return List.copyOf(otherFiles);
    }
}
