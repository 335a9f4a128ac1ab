package io.flipbatch.puzzle.lightsout;

import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Converts between {@link Rules} and the words in the name of a Lights Out variant, such as {@code mod3+wrap}. */
public final class VariantName {
    /**
     * A user can draw the cells that a press changes, as in {@code 010/111/010}. Such a drawing may have at most this
     * many rows and columns, which keeps variant names short and presses cheap.
     */
    private static final int LONGEST_SIDE = 9;

    private static final String ALLOWED = "the words are mod2 to mod9; plus, diagonal, square, knight, row-column or a"
            + " drawing such as 010/111/010; clip, wrap or inside; and dark, lit or uniform";

    /**
     * The names of the four rules, for error messages such as "mod3 and mod5 both give the colours". They must be in
     * the same order as the result of {@link #words}.
     */
    private static final List<String> RULE_NAMES = List.of("colours", "press", "edges", "goal");

    private VariantName() {}

    /**
     * Returns the text that follows {@code lights-out} in the name of a variant, such as {@code +mod3+wrap}. It has one
     * word for each rule that differs from the classic puzzle.
     */
    public static String suffix(Rules rules) {
        List<String> defaults = words(Rules.CLASSIC);
        return words(rules).stream()
                .filter(word -> !defaults.contains(word))
                .map(word -> "+" + word)
                .collect(joining());
    }

    /**
     * Returns four words that name the number of colours, the press shape, the edge rule and the goal, in that order.
     * An example is {@code [mod3, square, wrap, lit]}.
     */
    private static List<String> words(Rules rules) {
        return List.of("mod" + rules.colours(), rules.press().word(), word(rules.edges()), word(rules.goal()));
    }

    private static String word(Enum<?> rule) {
        return rule.name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the classic rules, changed by words such as {@code mod3+wrap}. The words may be in any order and letter
     * case.
     *
     * @throws Refusal if a word is unknown, or if two words set the same rule
     */
    public static Rules parse(String text) throws Refusal {
        Rules rules = Rules.CLASSIC;
        Map<String, String> wordByRule = new HashMap<>();
        // Stop splitting at six pieces, in case the name is huge. A valid name has at most four words, so the loop
        // throws before it reaches the sixth piece.
        for (String rawWord : text.split("\\+", 6)) {
            String word = rawWord.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
            rules = applyWord(rules, word);
            String rule = RULE_NAMES.get(words(rules).indexOf(word));
            String earlier = wordByRule.put(rule, word);
            if (earlier != null) {
                throw new Refusal(SafeText.quote(earlier) + " and " + SafeText.quote(word) + " both give the " + rule
                        + "; take at most one of each kind: " + ALLOWED);
            }
        }
        return rules;
    }

    /** Returns the rules after one word, such as {@code wrap} or {@code mod3}, has been applied to them. */
    private static Rules applyWord(Rules rules, String word) throws Refusal {
        if (word.matches("mod[2-9]")) {
            return rules.withColours(word.charAt(3) - '0');
        }
        if (word.matches("[01/]+")) {
            checkDrawing(word);
            return rules.withPress(PressShape.Pattern.drawn(word, word));
        }
        if (words(rules).contains(word)) {
            return rules;
        }
        for (Rules candidate : rules.withOneWordChanged()) {
            if (words(candidate).contains(word)) {
                return candidate;
            }
        }
        String problem = word.isEmpty() ? "a + has no word" : SafeText.quote(word) + " is no rule";
        throw new Refusal(problem + "; " + ALLOWED);
    }

    private static void checkDrawing(String drawing) throws Refusal {
        List<String> rows = List.of(drawing.split("/", LONGEST_SIDE + 1));
        int columns = rows.get(0).length();
        boolean isRectangle = rows.stream().allMatch(row -> row.length() == columns);
        if (!isRectangle || !isValidSide(rows.size()) || !isValidSide(columns) || !drawing.contains("1")) {
            throw new Refusal(SafeText.quote(drawing) + " is no press; a drawing is a rectangle with at least one 1,"
                    + " whose sides are odd and at most " + LONGEST_SIDE + ", such as 010/111/010");
        }
    }

    private static boolean isValidSide(int length) {
        return length % 2 == 1 && length <= LONGEST_SIDE;
    }
}
