package io.flipbatch.problem.format;

import io.flipbatch.text.Refusal;
import io.flipbatch.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A line, or one word of it, as fixed text with placeholders: {@code PUZZLE #{case}}.
 *
 * @param literals the text before each placeholder, and after the last
 */
public record Template(List<String> literals, List<Placeholder> placeholders) {
    public static Template parse(String text) throws Refusal {
        List<String> literals = new ArrayList<>();
        List<Placeholder> placeholders = new ArrayList<>();
        int from = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', from)) {
            int close = text.indexOf('}', open);
            literals.add(text.substring(from, open));
            from = close < 0 ? text.length() : close + 1;
            placeholders.add(placeholder(text.substring(open, from)));
        }
        literals.add(text.substring(from));
        return new Template(List.copyOf(literals), List.copyOf(placeholders));
    }

    static Template literal(String text) {
        return new Template(List.of(text), List.of());
    }

    private static Placeholder placeholder(String text) throws Refusal {
        for (Placeholder placeholder : Placeholder.values()) {
            if (placeholder.toString().equals(text)) {
                return placeholder;
            }
        }
        throw new Refusal(Visible.quote(text) + " is no placeholder");
    }

    public static boolean anyHas(List<Template> lines, Placeholder placeholder) {
        for (Template line : lines) {
            if (line.placeholders.contains(placeholder)) {
                return true;
            }
        }
        return false;
    }

    /** The placeholder that is all there is to this template, if one is. */
    public @Nullable Placeholder alone() {
        boolean bare = placeholders.size() == 1
                && literals.get(0).isEmpty()
                && literals.get(1).isEmpty();
        return bare ? placeholders.get(0) : null;
    }

    /** The board that this template stands for, if it stands for one. */
    @Nullable
    Placeholder board() {
        Placeholder alone = alone();
        return alone != null && alone.isBoard() ? alone : null;
    }

    /** The parts of a line between its spaces. */
    public List<Template> words() {
        List<Template> words = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < literals.size(); i++) {
            String[] parts = literals.get(i).split(" ", -1);
            for (int part = 0; part < parts.length; part++) {
                texts.add(parts[part]);
                if (part < parts.length - 1 || i == placeholders.size()) {
                    if (i > first || !parts[part].isEmpty()) {
                        words.add(new Template(List.copyOf(texts), placeholders.subList(first, i)));
                    }
                    texts.clear();
                    first = i;
                }
            }
        }
        return words;
    }

    public String fill(Function<Placeholder, String> values) {
        StringBuilder text = new StringBuilder(literals.get(0));
        for (int i = 0; i < placeholders.size(); i++) {
            text.append(values.apply(placeholders.get(i))).append(literals.get(i + 1));
        }
        return text.toString();
    }

    /** What stands for each placeholder in a word, or null if the word does not have this form. */
    @Nullable
    List<String> match(String word) {
        if (!word.startsWith(literals.get(0))) {
            return null;
        }
        List<String> values = new ArrayList<>(placeholders.size());
        int from = literals.get(0).length();
        for (int i = 1; i < literals.size(); i++) {
            String next = literals.get(i);
            int end = i == placeholders.size() ? word.length() - next.length() : word.indexOf(next, from + 1);
            if (end <= from || !word.startsWith(next, end)) {
                return null;
            }
            values.add(word.substring(from, end));
            from = end + next.length();
        }
        return from == word.length() ? values : null;
    }

    @Override
    public String toString() {
        return fill(Placeholder::toString);
    }
}
