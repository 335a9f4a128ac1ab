package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.Ending;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rules of a puzzle of the Lights Out family: a press advances each cell that it reaches by one colour, and from
 * the last colour to the first.
 */
public record Rules(int colours, PressShape press, Edges edges, Ending goal) {
    public static final int MOST_COLOURS = Modulus.GREATEST;

    /** The presses that have a name, the classic one first. */
    private static final List<PressShape> NAMED_PRESSES = List.of(
            PressShape.Pattern.drawn("plus", "010/111/010"),
            PressShape.Pattern.drawn("diagonal", "101/010/101"),
            PressShape.Pattern.drawn("square", "111/111/111"),
            PressShape.Pattern.drawn("knight", "01010/10001/00100/10001/01010"),
            new PressShape.RowAndColumn());

    public static final Rules CLASSIC = new Rules(2, NAMED_PRESSES.get(0), Edges.CLIP, Ending.DARK);

    /** What becomes of a press that reaches past the board's rectangle. A hole is inside that rectangle. */
    public enum Edges {
        /** The part outside is ignored. */
        CLIP,
        /** It comes in again on the far side. */
        WRAP,
        /** The press is not allowed. */
        INSIDE
    }

    public Rules {
        if (colours < 2 || colours > MOST_COLOURS) {
            throw new IllegalArgumentException("a puzzle has 2 to " + MOST_COLOURS + " colours, not " + colours);
        }
    }

    /** The classic rules, changed by words such as {@code mod3+wrap}, in any order and letter case. */
    public static Rules parse(String words) throws Refusal {
        return VariantName.parse(words);
    }

    /** A plus sign and a word for each rule that is not the classic one: {@code +mod3+wrap}. */
    public String suffix() {
        return VariantName.suffix(this);
    }

    public Rules withColours(int other) {
        return new Rules(other, press, edges, goal);
    }

    public Rules withPress(PressShape other) {
        return new Rules(colours, other, edges, goal);
    }

    public Rules withEdges(Edges other) {
        return new Rules(colours, press, other, goal);
    }

    public Rules withGoal(Ending other) {
        return new Rules(colours, press, edges, other);
    }

    /**
     * All rules for the same boards that differ in one word: another named press, other edges or another goal. Those
     * are also the words that {@link #parse} knows.
     */
    public List<Rules> withOneWordChanged() {
        return Stream.of(
                        NAMED_PRESSES.stream().map(this::withPress),
                        Arrays.stream(Edges.values()).map(this::withEdges),
                        Arrays.stream(Ending.values()).map(this::withGoal))
                .flatMap(changed -> changed)
                .filter(other -> !other.equals(this))
                .toList();
    }
}
