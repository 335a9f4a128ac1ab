package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/**
 * Library Checker's {@code info.toml}. Each of its {@code [[tests]]} names a file in {@code gen/} and a number, and
 * stands for {@code in/NAME_00.in} and onwards. The judge empties {@code in/} and fills it again from {@code gen/}.
 *
 * @param counts by each entry's name, less its extension
 */
record LibraryCheckerManifest(Map<String, Integer> counts) implements Manifest {
    static Optional<Manifest> read(String toml) throws IOException {
        TomlParseResult document = Toml.parse(toml);
        if (document.hasErrors()) {
            throw new IOException("it is not valid TOML: " + document.errors().get(0));
        }
        if (!(document.get("tests") instanceof TomlArray entries)) {
            return Optional.empty();
        }
        Map<String, Integer> counts = new HashMap<>();
        for (Object entry : entries.toList()) {
            if (entry instanceof TomlTable test && test.get("name") instanceof String name) {
                counts.put(
                        name.replaceAll(".*/|\\.[^.]*$", ""), Documents.count(test.get("number"), "a test's number"));
            }
        }
        return Optional.of(new LibraryCheckerManifest(counts));
    }

    private static String name(String entry, int number) {
        return entry + (number < 10 ? "_0" : "_") + number;
    }

    @Override
    public Set<String> listed() {
        return counts.entrySet().stream()
                .flatMap(entry ->
                        IntStream.range(0, entry.getValue()).mapToObj(i -> "in/" + name(entry.getKey(), i) + ".in"))
                .collect(Collectors.toSet());
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        String entry = Stream.iterate("added", taken -> "more_" + taken)
                .filter(candidate -> !counts.containsKey(candidate))
                .findFirst()
                .orElseThrow();
        List<String> lines =
                new ArrayList<>(List.of("The judge fills in/ afresh from gen/, so copy the inputs there:"));
        IntStream.range(0, unused.size())
                .forEach(i -> lines.add("  " + unused.get(i).input() + " as gen/" + name(entry, i) + ".in"));
        lines.addAll(List.of(
                "End info.toml with:", "  [[tests]]", "  name = \"" + entry + ".in\"", "  number = " + unused.size()));
        return lines;
    }
}
