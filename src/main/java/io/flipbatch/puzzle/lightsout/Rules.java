package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.puzzle.Ending;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a Lights Out variant, from which {@link LightsOut} makes a puzzle. A press advances each cell that it
 * reaches to the next colour, and the last colour wraps round to the first.
 *
 * @param colours the number of colours, from 2 to 9
 * @param press the cells that a press reaches
 * @param edges what happens to a press at the edge of the board
 * @param goal the board to reach if a record gives no target
 */
public record Rules(int colours, PressShape press, Edges edges, Ending goal) {
    public static final int MAX_COLOURS = Modulus.MAX_VALUE;

    private static final PressShape.Pattern PLUS = PressShape.Pattern.drawn("plus", "010/111/010");

    /** The press shapes that users can choose by name. */
    private static final List<PressShape> NAMED_PRESSES = List.of(
            PLUS,
            PressShape.Pattern.drawn("diagonal", "101/010/101"),
            PressShape.Pattern.drawn("square", "111/111/111"),
            PressShape.Pattern.drawn("knight", "01010/10001/00100/10001/01010"),
            new PressShape.RowAndColumn());

    /** The classic rules: two colours, a press in the shape of a plus, and the goal of turning all lights off. */
    public static final Rules CLASSIC = new Rules(2, PLUS, Edges.CLIP, Ending.DARK);

    /**
     * What happens to a press that reaches past the edge of the board. A hole in the board does not count as an edge.
     */
    public enum Edges {
        /** The part of the press that is outside the board is ignored. */
        CLIP,
        /** The part of the press that is outside the board continues on the opposite side, as on a torus. */
        WRAP,
        /** A press is allowed only if its whole shape is inside the board. */
        INSIDE
    }

    public Rules {
        if (colours < 2 || colours > MAX_COLOURS) {
            throw new IllegalArgumentException("a puzzle has 2 to " + MAX_COLOURS + " colours, not " + colours);
        }
    }

    /**
     * Returns true if presses act as in the classic puzzle, whatever the goal is and however the shape is written. For
     * example, {@code plus}, {@code 010/111/010} and {@code 00100/01110/00100} are all the classic shape.
     */
    boolean hasClassicPresses() {
        return colours == 2
                && edges == Edges.CLIP
                && press instanceof PressShape.Pattern pattern
                && pattern.offsets().equals(PLUS.offsets());
    }

    /**
     * Returns the shape of a press if the rules forbid a press to stick out over the edge of the board. For example,
     * {@code lights-out+inside} returns the plus shape, so the border cells cannot be pressed. Returns null if the
     * rules have no such restriction.
     */
    PressShape.@Nullable Pattern shapeThatMustFit() {
        return edges == Edges.INSIDE && press instanceof PressShape.Pattern pattern ? pattern : null;
    }

    public Rules withColours(int newColours) {
        return new Rules(newColours, press, edges, goal);
    }

    public Rules withPress(PressShape newPress) {
        return new Rules(colours, newPress, edges, goal);
    }

    public Rules withGoal(Ending newGoal) {
        return new Rules(colours, press, edges, newGoal);
    }

    /**
     * Returns the variants that differ from these rules in one setting: the press shape, the edges or the goal. For the
     * classic rules, one such variant is {@code lights-out+wrap}. The number of colours never changes, and only the
     * built-in press shapes are used.
     */
    public List<Rules> withOneWordChanged() {
        List<Rules> variants = new ArrayList<>();
        NAMED_PRESSES.forEach(other -> variants.add(withPress(other)));
        Arrays.stream(Edges.values()).forEach(other -> variants.add(new Rules(colours, press, other, goal)));
        Arrays.stream(Ending.values()).forEach(other -> variants.add(withGoal(other)));
        variants.removeIf(this::equals);
        return variants;
    }
}
