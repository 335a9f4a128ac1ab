package io.flipbatch.puzzle.lightsout;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads and writes the words of a variant's name. */
final class VariantName {
    private static final int LONGEST_SIDE = 9;
    private static final String ALLOWED = "the words are mod2 to mod9; plus, diagonal, square, knight, row-column or a"
            + " drawing such as 010/111/010; clip, wrap or inside; and dark, lit or uniform";

    /** What each of a variant's {@link #words} gives. */
    private static final List<String> RULES = List.of("colours", "press", "edges", "goal");

    private VariantName() {}

    static String suffix(Rules rules) {
        List<String> words = words(rules);
        List<String> defaults = words(Rules.CLASSIC);
        StringBuilder suffix = new StringBuilder();
        for (String word : words) {
            if (!defaults.contains(word)) {
                suffix.append('+').append(word);
            }
        }
        return suffix.toString();
    }

    private static List<String> words(Rules rules) {
        return List.of("mod" + rules.colours(), rules.press().word(), word(rules.edges()), word(rules.goal()));
    }

    private static String word(Enum<?> rule) {
        return rule.name().toLowerCase(Locale.ROOT);
    }

    static Rules parse(String text) throws Refusal {
        Rules rules = Rules.CLASSIC;
        Map<String, String> wordByRule = new HashMap<>();
        // A fifth word must repeat a rule, so the rest of a longer text need not be split.
        for (String spaced : text.split("\\+", 6)) {
            String word = spaced.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
            rules = changed(rules, word);
            String rule = RULES.get(words(rules).indexOf(word));
            String earlier = wordByRule.put(rule, word);
            if (earlier != null) {
                throw new Refusal(SafeText.quote(earlier) + " and " + SafeText.quote(word) + " both give the " + rule
                        + "; take at most one of each kind: " + ALLOWED);
            }
        }
        return rules;
    }

    private static Rules changed(Rules rules, String word) throws Refusal {
        if (word.matches("mod[2-9]")) {
            return rules.withColours(word.charAt(3) - '0');
        }
        if (word.matches("[01/]+")) {
            checkDrawing(word);
            return rules.withPress(PressShape.Pattern.drawn(word, word));
        }
        return Stream.concat(Stream.of(rules), rules.withOneWordChanged().stream())
                .filter(other -> words(other).contains(word))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        (word.isEmpty() ? "a + has no word" : SafeText.quote(word) + " is no rule") + "; " + ALLOWED));
    }

    private static void checkDrawing(String drawing) throws Refusal {
        List<String> rows = List.of(drawing.split("/", LONGEST_SIDE + 1));
        int columns = rows.get(0).length();
        boolean isRectangle = rows.stream().allMatch(row -> row.length() == columns);
        if (!isRectangle || !isSide(rows.size()) || !isSide(columns) || !drawing.contains("1")) {
            throw new Refusal(SafeText.quote(drawing) + " is no press; a drawing is a rectangle with at least one 1,"
                    + " whose sides are odd and at most " + LONGEST_SIDE + ", such as 010/111/010");
        }
    }

    private static boolean isSide(int length) {
        return length % 2 == 1 && length <= LONGEST_SIDE;
    }
}
