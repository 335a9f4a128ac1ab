package io.flipbatch.problem.format;

import io.flipbatch.fault.Refusal;
import io.flipbatch.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fixed text with placeholders, such as <code>PUZZLE #{case}</code>, which describes one line or one word of a judge's
 * input or output. Writers call {@link #fill} to produce text, and readers call {@link #match} to take it apart.
 *
 * @param literals the fixed text before each placeholder, followed by the fixed text after the last placeholder
 * @param words one template for each space-separated word of a line. The list is empty if this template is itself a
 *     word
 */
public record Template(List<String> literals, List<Placeholder> placeholders, List<Template> words) {
    /** This pattern finds a placeholder. It also matches an unclosed brace, so that the mistake is reported. */
    private static final Pattern IN_BRACES = Pattern.compile("\\{[^}]*}?");

    /**
     * The text that was found for a placeholder in a word of a file, such as "3" in the word "#3:".
     *
     * @param offset the index in the word at which the text starts
     */
    public record Value(Placeholder placeholder, String text, int offset, boolean isWholeWord) {}

    public static Template parse(String line) throws Refusal {
        Template whole = parseWord(line);
        List<Template> words = new ArrayList<>();
        for (String word : line.isEmpty() ? new String[0] : line.split(" ")) {
            words.add(parseWord(word));
        }
        return new Template(whole.literals, whole.placeholders, List.copyOf(words));
    }

    private static Template parseWord(String text) throws Refusal {
        List<Placeholder> placeholders = new ArrayList<>();
        for (Matcher found = IN_BRACES.matcher(text); found.find(); ) {
            placeholders.add(Placeholder.parse(found.group()));
        }
        return new Template(List.of(IN_BRACES.split(text, -1)), List.copyOf(placeholders), List.of());
    }

    /** Returns a one-word template that holds only the given placeholder, such as <code>{rows}</code>. */
    public static Template of(Placeholder placeholder) {
        return new Template(List.of("", ""), List.of(placeholder), List.of());
    }

    /** Returns the template of a word that has no placeholders. */
    public static Template literal(String word) {
        return new Template(List.of(word), List.of(), List.of());
    }

    /** Returns the placeholder if this template is exactly one placeholder with no other text, or else null. */
    public @Nullable Placeholder solePlaceholder() {
        boolean hasNoText =
                literals.get(0).isEmpty() && literals.get(literals.size() - 1).isEmpty();
        return placeholders.size() == 1 && hasNoText ? placeholders.get(0) : null;
    }

    /**
     * Returns a name for this template to use in error messages. For example, <code>{rows}</code> is called "the number
     * of rows".
     */
    public String noun() {
        Placeholder alone = solePlaceholder();
        return alone == null ? SafeText.quote(toString()) : alone.noun();
    }

    /** Returns whether this template is exactly <code>{start}</code> or <code>{target}</code>. */
    public boolean isBoard() {
        return solePlaceholder() == Placeholder.START || solePlaceholder() == Placeholder.TARGET;
    }

    public boolean hasBoard() {
        return has(Placeholder.START) || has(Placeholder.TARGET);
    }

    public boolean isLinks() {
        return has(Placeholder.EDGES) || has(Placeholder.ARROWS);
    }

    public boolean isPresses() {
        return has(Placeholder.PRESS_GRID) || has(Placeholder.PRESS_LIST);
    }

    public boolean has(Placeholder placeholder) {
        return placeholders.contains(placeholder);
    }

    /** Returns the index of the first of these lines that has the placeholder, or -1 if no line has it. */
    public static int indexOf(List<Template> lines, Placeholder placeholder) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).has(placeholder)) {
                return i;
            }
        }
        return -1;
    }

    public String fill(Function<Placeholder, String> values) {
        StringBuilder text = new StringBuilder(literals.get(0));
        for (int i = 0; i < placeholders.size(); i++) {
            text.append(values.apply(placeholders.get(i))).append(literals.get(i + 1));
        }
        return text.toString();
    }

    /**
     * Extracts the values of the placeholders from one word of a file. For example, matching the word "#3:" against the
     * template <code>#{case}:</code> gives the value "3". Returns null if the word does not match.
     */
    public @Nullable List<Value> match(String word) {
        if (!word.startsWith(literals.get(0))) {
            return null;
        }
        List<Value> values = new ArrayList<>(placeholders.size());
        int from = literals.get(0).length();
        for (int i = 1; i < literals.size(); i++) {
            String next = literals.get(i);
            int end = i == placeholders.size() ? word.length() - next.length() : word.indexOf(next, from + 1);
            if (end <= from || !word.startsWith(next, end)) {
                return null;
            }
            String text = word.substring(from, end);
            values.add(new Value(placeholders.get(i - 1), text, from, text.length() == word.length()));
            from = end + next.length();
        }
        return from == word.length() ? values : null;
    }

    /** Returns whether the words of a line match this template, and the text of every placeholder passes the test. */
    public boolean matches(List<String> texts, Predicate<Value> test) {
        return texts.size() == words.size()
                && IntStream.range(0, texts.size())
                        .mapToObj(i -> words.get(i).match(texts.get(i)))
                        .allMatch(values -> values != null && values.stream().allMatch(test));
    }

    @Override
    public String toString() {
        return fill(Placeholder::toString);
    }
}
