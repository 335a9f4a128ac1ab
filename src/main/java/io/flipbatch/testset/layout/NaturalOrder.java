package io.flipbatch.testset.layout;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Orders names as people do, with runs of digits by their value: 2 before 10. */
final class NaturalOrder {
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    private NaturalOrder() {}

    static List<String> sorted(Collection<String> names) {
        Map<String, String> keys = names.stream().distinct().collect(Collectors.toMap(name -> name, NaturalOrder::key));
        return names.stream()
                .sorted(Comparator.comparing((String name) -> keys.getOrDefault(name, ""))
                        .thenComparing(name -> name))
                .toList();
    }

    /** Puts each number's length before it, so that plain comparison of the text does the rest. */
    private static String key(String name) {
        return NUMBER.matcher(name).replaceAll(number -> 1000 + number.group(1).length() + number.group(1));
    }
}
