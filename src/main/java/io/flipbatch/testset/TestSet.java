package io.flipbatch.testset;

import io.flipbatch.problem.CaseReader;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.TextFile;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.testset.layout.FolderStore;
import io.flipbatch.testset.layout.Layout;
import io.flipbatch.testset.layout.NaturalOrder;
import io.flipbatch.testset.layout.Store;
import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A store's files, each accounted for: as part of a test, as a key without an input, or as something else. */
public final class TestSet {
    private final Store store;
    private final Map<String, Layout> inputs = new LinkedHashMap<>();
    private final Map<String, String> byLowerCase = new HashMap<>();
    private final Map<String, String> foldersByLowerCase = new HashMap<>();
    private final Map<Layout, Integer> keyStyles = new EnumMap<>(Layout.class);
    private final List<TestFiles> tests = new ArrayList<>();
    private final List<String> orphans = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    public TestSet(Store store) {
        this.store = store;
        List<String> names = NaturalOrder.sorted(store.names());
        names.forEach(name -> byLowerCase.putIfAbsent(name.toLowerCase(Locale.ROOT), name));
        names.forEach(name -> foldersByLowerCase.putIfAbsent(folderOf(name).toLowerCase(Locale.ROOT), folderOf(name)));
        if (store instanceof FolderStore folder && folder.single() != null) {
            List<String> keys = Layout.keysOfLoneInput(store.above(), folder.single());
            tests.add(new TestFiles(folder.single(), existing(keys), keys.get(0)));
        } else {
            sort(names);
        }
    }

    private void sort(List<String> names) {
        names.forEach(name -> Layout.ofInput(store.above(), name).ifPresent(layout -> inputs.put(name, layout)));
        boolean inPackage = inputs.containsValue(Layout.KATTIS) || inputs.containsValue(Layout.LIBRARY_CHECKER);
        Predicate<String> outside = name -> Layout.isOutsideTests(store.above(), name, inPackage);
        inputs.keySet().removeIf(outside);
        inputs.values().forEach(layout -> keyStyles.computeIfAbsent(layout, this::commonestKeyStyle));
        // Of 1.in and 1.IN, which would share one key, only the first can be a test.
        Set<String> newKeys = new HashSet<>();
        inputs.entrySet()
                .removeIf(input ->
                        !newKeys.add(files(input.getKey(), input.getValue()).newKey()));
        inputs.forEach((name, layout) -> tests.add(files(name, layout)));
        Set<String> keys = tests.stream().flatMap(test -> test.keys().stream()).collect(Collectors.toSet());
        for (String name : names) {
            if (!inputs.containsKey(name) && !keys.contains(name)) {
                (Layout.looksLikeKey(store.above(), name) && !outside.test(name) ? orphans : others).add(name);
            }
        }
    }

    /** Which of a layout's ways to name a key most of its tests use. */
    private int commonestKeyStyle(Layout layout) {
        Map<Integer, Integer> uses = new TreeMap<>(Map.of(0, 0));
        inputs.forEach((name, its) -> {
            List<String> keys = its == layout ? layout.keys(store.above(), name) : List.of();
            IntStream.range(0, keys.size())
                    .filter(style -> has(keys.get(style)))
                    .forEach(style -> uses.merge(style, 1, Integer::sum));
        });
        return Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    TestFiles files(String input, Layout layout) {
        List<String> keys = layout.keys(store.above(), input);
        return new TestFiles(
                input,
                existing(keys),
                inOwnFolder(keys.get(Math.min(keys.size() - 1, keyStyles.getOrDefault(layout, 0))), input));
    }

    /** A new key's folder is spelt as the set spells it: {@code Out/} does not get an {@code out/} beside it. */
    private String inOwnFolder(String key, String input) {
        String folder = folderOf(key);
        String own = folder.equalsIgnoreCase(folderOf(input))
                ? folderOf(input)
                : foldersByLowerCase.getOrDefault(folder.toLowerCase(Locale.ROOT), folder);
        return own + key.substring(folder.length());
    }

    static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** {@code 1.IN} pairs with {@code 1.OUT}. But where {@code A.in} stands beside {@code a.in}, each has its own. */
    private List<String> existing(List<String> keys) {
        return keys.stream()
                .map(key -> store.names().contains(key) ? key : byLowerCase.get(key.toLowerCase(Locale.ROOT)))
                .filter(Objects::nonNull)
                .filter(found -> keys.stream().anyMatch(key -> stem(key).equals(stem(found)))
                        || found.toLowerCase(Locale.ROOT).endsWith(".txt"))
                .toList();
    }

    private static String stem(String name) {
        return name.substring(folderOf(name).length(), name.lastIndexOf('.'));
    }

    /** Whether the set has a file of this name, in any letter case. */
    boolean has(String name) {
        return byLowerCase.containsKey(name.toLowerCase(Locale.ROOT));
    }

    Map<String, Layout> inputs() {
        return inputs;
    }

    public Store store() {
        return store;
    }

    /** The tests, in natural order. */
    public List<TestFiles> tests() {
        return Collections.unmodifiableList(tests);
    }

    public List<String> orphans() {
        return Collections.unmodifiableList(orphans);
    }

    /** The files that are neither inputs nor keys. */
    public List<String> others() {
        return Collections.unmodifiableList(others);
    }

    /** A test's cases, unless it has a fault in more than its white space. */
    public Optional<List<Setup>> cases(TestFiles test, Problem problem) throws IOException {
        return CaseReader.read(problem.format(), new TextFile(store.read(test.input())).words());
    }
}
