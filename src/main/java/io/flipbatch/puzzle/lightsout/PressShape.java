package io.flipbatch.puzzle.lightsout;

import io.flipbatch.algebra.Sweep;
import io.flipbatch.puzzle.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a press in Lights Out: which cells change when one cell is pressed. It is a part of the {@link Rules}.
 */
sealed interface PressShape {
    /**
     * Returns the word for this shape in the name of a variant, such as {@code knight} in {@code lights-out+knight}.
     */
    String word();

    /** Returns true if the shape looks the same after this rotation or reflection. */
    boolean isUnchangedBy(Symmetry symmetry);

    /** A position relative to the pressed cell. Negative numbers mean up and to the left. */
    record Offset(int down, int right) {}

    /**
     * A press shape that changes the same relative positions around every pressed cell.
     *
     * @param offsets the positions, row by row from the top left
     * @param runs the same positions, with neighbours in a row joined into one range. The {@link Sweep} solver needs
     *     this form
     */
    record Pattern(String word, List<Offset> offsets, List<Sweep.Run> runs) implements PressShape {
        private static final java.util.regex.Pattern ONES = java.util.regex.Pattern.compile("1+");

        /**
         * Returns the shape that is given by the 1s of a drawing, such as {@code 010/111/010} for a plus. The centre of
         * the drawing is the pressed cell, so both of its sides must be odd.
         */
        static Pattern drawn(String word, String drawing) {
            String[] rows = drawing.split("/", -1);
            List<Offset> offsets = new ArrayList<>();
            List<Sweep.Run> runs = new ArrayList<>();
            for (int row = 0; row < rows.length; row++) {
                int down = row - rows.length / 2;
                int middle = rows[row].length() / 2;
                for (Matcher ones = ONES.matcher(rows[row]); ones.find(); ) {
                    runs.add(new Sweep.Run(down, ones.start() - middle, ones.end() - ones.start()));
                    for (int column = ones.start(); column < ones.end(); column++) {
                        offsets.add(new Offset(down, column - middle));
                    }
                }
            }
            return new Pattern(word, List.copyOf(offsets), List.copyOf(runs));
        }

        /**
         * Returns the hash of the word alone. The word determines the offsets, and hashing the whole list for every
         * board would be much slower.
         */
        @Override
        public int hashCode() {
            return word.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pattern pattern && word.equals(pattern.word);
        }

        @Override
        public boolean isUnchangedBy(Symmetry symmetry) {
            return offsets.stream()
                    .map(offset -> symmetry.turn(offset.down, offset.right))
                    .map(step -> new Offset(step[0], step[1]))
                    .allMatch(offsets::contains);
        }
    }

    /** A press shape that changes the whole row and the whole column of the pressed cell, even beyond any holes. */
    record RowAndColumn() implements PressShape {
        @Override
        public String word() {
            return "row-column";
        }

        @Override
        public boolean isUnchangedBy(Symmetry symmetry) {
            return true;
        }
    }
}
