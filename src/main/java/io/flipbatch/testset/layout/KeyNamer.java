package io.flipbatch.testset.layout;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Names a missing key as most pairs in its folder name theirs, or else most in the set, or else as judges do. */
final class KeyNamer {
    private final Map<String, Map<KeyNaming, Integer>> usesByFolder = new HashMap<>();
    private final Map<KeyNaming, Integer> uses = new LinkedHashMap<>();

    void learn(TestName input, TestName key) {
        KeyNaming naming = KeyNaming.of(input, key);
        uses.merge(naming, 1, Integer::sum);
        usesByFolder
                .computeIfAbsent(input.folder(), first -> new LinkedHashMap<>())
                .merge(naming, 1, Integer::sum);
    }

    TestName keyOf(TestName input) {
        return commonest(usesByFolder.getOrDefault(input.folder(), Map.of()), input)
                .or(() -> commonest(uses, input))
                .orElseGet(() -> KeyNaming.usual(input))
                .keyOf(input);
    }

    private static Optional<KeyNaming> commonest(Map<KeyNaming, Integer> uses, TestName input) {
        return uses.entrySet().stream()
                .filter(use -> use.getKey().fits(input))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
