package io.flipbatch.testset;

import java.util.List;
import java.util.regex.Pattern;

/** Spells a test's purpose so that no judge reads a meaning into it. */
final class PurposeName {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final List<String> UNITS = List.of(
            ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
                            + "seventeen eighteen nineteen")
                    .split(" "));
    private static final List<String> TENS =
            List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" "));

    private PurposeName() {}

    /** Digits would be taken for a subtask's number, and DMOJ takes any name that starts with "in" for an input. */
    static String of(String purpose) {
        String name = NUMBER.matcher(purpose)
                .replaceAll(digits -> "-" + inWords(Integer.parseInt(digits.group())) + "-")
                .replaceAll("[^A-Za-z]+", "-")
                .replaceAll("^-|-$", "");
        return name.matches("(?i)(in|out).*") ? "with-" + name : name;
    }

    private static String inWords(int number) {
        if (number < 20) {
            return UNITS.get(number);
        }
        int unit = number < 100 ? 10 : number < 1000 ? 100 : 1000;
        String head = unit == 10
                ? TENS.get(number / 10 - 2)
                : inWords(number / unit) + (unit == 100 ? "-hundred" : "-thousand");
        return number % unit == 0 ? head : head + "-" + inWords(number % unit);
    }
}
