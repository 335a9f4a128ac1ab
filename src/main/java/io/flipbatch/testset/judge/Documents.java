package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/** Small helps for reading manifests. */
final class Documents {
    /** No judge has so many tests, and a mistyped count must not fill the heap. */
    private static final int MOST_TESTS = 100_000;

    private Documents() {}

    /** A YAML document's top-level keys; none if it is no mapping. */
    static Map<?, ?> yaml(String text) throws IOException {
        try {
            return mapping(new Yaml(new SafeConstructor(new LoaderOptions())).load(text));
        } catch (YAMLException e) {
            throw new IOException(
                    "it is not valid YAML: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "), e);
        }
    }

    static Map<?, ?> mapping(@Nullable Object node) {
        return node instanceof Map<?, ?> map ? map : Map.of();
    }

    /** The mappings in a YAML sequence. */
    static Stream<Map<?, ?>> mappings(@Nullable Object node) {
        return node instanceof List<?> list ? list.stream().map(Documents::mapping) : Stream.empty();
    }

    /** A name as YAML must spell it. */
    static String scalar(String name) {
        return name.matches("[\\w./-]*[A-Za-z][\\w./-]*") ? name : "'" + name.replace("'", "''") + "'";
    }

    static int count(@Nullable Object value, String key) throws IOException {
        String text = String.valueOf(value).strip();
        if (!text.matches("\\d{1,6}") || Integer.parseInt(text) > MOST_TESTS) {
            throw new IOException(key + " is not a number of tests");
        }
        return Integer.parseInt(text);
    }

    /** Asks for each unused test to take the next name of a numbered row, unless it has that name already. */
    static List<String> renames(List<TestFiles> unused, IntFunction<String> input, IntFunction<String> key) {
        return IntStream.range(0, unused.size())
                .filter(i -> !unused.get(i).input().equals(input.apply(i)))
                .mapToObj(i -> "Rename " + unused.get(i).input() + " to " + input.apply(i) + ", and its key to "
                        + key.apply(i) + ".")
                .toList();
    }
}
