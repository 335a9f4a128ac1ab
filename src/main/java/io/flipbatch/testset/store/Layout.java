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
 * Sorts a store's files into tests, keys without an input, and the rest, by their names alone.
 *
 * <p>First each key is paired with the input whose name differs least from its own. Of the files that are left, those
 * that are named like inputs are tests whose keys are missing, and such a key is named as the pairs name theirs.
 */
public final class Layout {
    private final Set<String> names;
    private final NonTests places;
    private final String rootName;
    private final Map<TestName, List<TestName>> keysByInput = new HashMap<>();
    private final Set<TestName> unpaired = new LinkedHashSet<>();

    /** How many pairs show each naming: in the whole set, and in each folder of inputs. */
    private final Map<KeyNaming, Integer> namings = new LinkedHashMap<>();

    private final Map<String, Map<KeyNaming, Integer>> namingsByFolder = new HashMap<>();
    private final List<TestFiles> tests = new ArrayList<>();
    private final List<String> orphans = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    public Layout(Store store) {
        names = store.names();
        places = new NonTests(store.above(), names);
        rootName = TestName.of(store.above()).folderName();
        List<TestName> all = TestName.inNaturalOrder(names);
        all.stream()
                .filter(name -> name.isPlain() && places.mayHoldTests(name.toString()))
                .forEach(unpaired::add);
        unpaired.stream()
                .collect(groupingBy(TestName::skeleton, LinkedHashMap::new, toList()))
                .values()
                .forEach(this::pair);
        addTests(all, keyless());

        Set<String> used = tests.stream().flatMap(TestFiles::files).collect(toSet());
        all.stream()
                .filter(name -> !used.contains(name.toString()))
                .forEach(name -> (isOrphan(name) ? orphans : others).add(name.toString()));
    }

    /** Pairs the names of one skeleton. Kattis takes nothing but an {@code .ans} for a key. */
    private void pair(List<TestName> group) {
        List<TestName> inputs = group.stream()
                .filter(name -> group.stream().noneMatch(name::answers))
                .toList();
        Map<TestName, List<TestName>> found = new LinkedHashMap<>();
        for (TestName key : group) {
            inputs.stream()
                    .filter(key::answers)
                    .filter(input -> !isKattisInput(input) || key.extension().equalsIgnoreCase(".ans"))
                    .min(closestTo(key))
                    .ifPresent(input -> found.computeIfAbsent(input, first -> new ArrayList<>())
                            .add(key));
        }
        found.forEach(this::addPair);
    }

    private boolean isKattisInput(TestName name) {
        return name.extension().equalsIgnoreCase(".in") && places.isKattis(name.toString());
    }

    /** The fewest differences; then {@code 1.in} before {@code 1.txt}; then the name that would get just this key. */
    private static Comparator<TestName> closestTo(TestName key) {
        return Comparator.comparing((TestName input) -> key.differences(input).count())
                .thenComparing(input -> input.extensionSide() != Side.INPUT)
                .thenComparing(input -> !KeyNaming.usual(input).keyOf(input).equals(key));
    }

    /** Beside an {@code .ans}, an {@code .out} is what some program printed. */
    private void addPair(TestName input, List<TestName> partners) {
        List<TestName> answers =
                partners.stream().filter(key -> !key.isOutput()).toList();
        List<TestName> keys = answers.isEmpty() ? partners : answers;
        keysByInput.put(input, keys);
        unpaired.remove(input);
        partners.forEach(unpaired::remove);
        KeyNaming naming = KeyNaming.of(input, keys.get(0));
        namings.merge(naming, 1, Integer::sum);
        namingsByFolder
                .computeIfAbsent(input.folder(), first -> new LinkedHashMap<>())
                .merge(naming, 1, Integer::sum);
    }

    /** The inputs that have no key. A name that only may be an input's counts if the set has no other kind. */
    private Set<TestName> keyless() {
        Set<List<Object>> pairedShapes =
                keysByInput.keySet().stream().map(Layout::shape).collect(toSet());
        Set<TestName> certain = possibleInputs(name -> isNamedLikeInput(name) || pairedShapes.contains(shape(name)));
        return certain.isEmpty() && keysByInput.isEmpty()
                ? possibleInputs(name -> name.fileSide() == Side.INPUT || isPolygonName(name))
                : certain;
    }

    private Set<TestName> possibleInputs(Predicate<TestName> wanted) {
        return unpaired.stream()
                .filter(name -> !places.needsKey(name.toString()) && !name.isMarked(Side.KEY))
                .filter(name -> name.fileSide() == Side.INPUT || name.folderSide() == Side.INPUT || name.isBareNumber())
                .filter(wanted)
                .collect(toSet());
    }

    private static List<Object> shape(TestName name) {
        return List.of(name.folder(), name.fileSide(), name.isNumbered(), name.extension());
    }

    private boolean isNamedLikeInput(TestName name) {
        String folder = name.folder().isEmpty() ? rootName : name.folderName();
        return name.isMarked(Side.INPUT) || (isPolygonName(name) && folder.matches("(?i)(pre)?tests"));
    }

    private static boolean isPolygonName(TestName name) {
        return name.isBareNumber() && name.extension().isEmpty();
    }

    private boolean isOrphan(TestName name) {
        return unpaired.contains(name)
                && name.isMarked(Side.KEY)
                && !(places.isKattis(name.toString()) && name.isOutput());
    }

    /** Of two inputs that would share a key, such as {@code 1.in} and {@code 1.IN}, only one can be a test. */
    private void addTests(List<TestName> all, Set<TestName> keyless) {
        Set<String> taken = keysByInput.values().stream()
                .flatMap(List::stream)
                .map(TestName::toString)
                .collect(toCollection(HashSet::new));
        for (TestName name : all) {
            if (keysByInput.containsKey(name) || keyless.contains(name)) {
                TestFiles test = files(name.toString());
                if (!test.keys().isEmpty() || taken.add(test.newKey())) {
                    tests.add(test);
                }
            }
        }
    }

    /** The files of the test that has this input, or would have. */
    public TestFiles files(String input) {
        TestName name = TestName.of(input);
        List<String> keys = keysByInput.getOrDefault(name, List.of()).stream()
                .map(TestName::toString)
                .toList();
        return new TestFiles(input, keys, keys.isEmpty() ? newKey(name).toString() : keys.get(0));
    }

    /** The same for a file that was named by itself, and so is an input whatever it is called. */
    public TestFiles filesOfLoneInput(String input) {
        TestFiles test = files(input);
        if (tests.contains(test) || !test.keys().isEmpty()) {
            return test;
        }
        String stem = input.replaceFirst("\\.[^./]*$", "");
        Optional<String> key = Stream.of(stem + ".ans", stem + ".out", input + ".out", test.newKey())
                .filter(names::contains)
                .findFirst();
        return new TestFiles(
                input, key.stream().toList(), key.orElse(TestName.of(input).isPlain() ? test.newKey() : stem + ".out"));
    }

    boolean isKey(String name) {
        return TestName.of(name).extensionSide() == Side.KEY
                || tests.stream().anyMatch(test -> test.keys().contains(name));
    }

    /** Names a missing key as most pairs in its folder name theirs, or else most in the set, or else as judges do. */
    private TestName newKey(TestName input) {
        if (isKattisInput(input)) {
            return new TestName(input.folder(), input.stem(), ".ans");
        }
        return commonest(namingsByFolder.getOrDefault(input.folder(), Map.of()), input)
                .or(() -> commonest(namings, input))
                .orElseGet(() -> KeyNaming.usual(input))
                .keyOf(input);
    }

    private static Optional<KeyNaming> commonest(Map<KeyNaming, Integer> uses, TestName input) {
        return uses.keySet().stream().filter(naming -> naming.fits(input)).max(Comparator.comparing(uses::get));
    }

    /** The tests, in natural order. */
    public List<TestFiles> tests() {
        return List.copyOf(tests);
    }

    /** The keys that have no input. */
    public List<String> orphans() {
        return List.copyOf(orphans);
    }

    /** The files that are neither inputs nor keys. */
    public List<String> others() {
        return List.copyOf(others);
    }
}
