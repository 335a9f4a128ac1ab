package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Symmetry;
import java.util.ArrayList;
import java.util.List;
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

    /** A press shape that changes the same relative positions around every pressed cell. */
    record Pattern(String word, List<Offset> offsets) implements PressShape {
        /**
         * Returns the shape that is given by the 1s of a drawing, such as {@code 010/111/010} for a plus. The centre of
         * the drawing is the pressed cell, so both of its sides must be odd.
         */
        static Pattern drawn(String word, String drawing) {
            String[] rows = drawing.split("/", -1);
            List<Offset> offsets = new ArrayList<>();
            for (int row = 0; row < rows.length; row++) {
                for (int column = 0; column < rows[row].length(); column++) {
                    if (rows[row].charAt(column) == '1') {
                        offsets.add(new Offset(row - rows.length / 2, column - rows[row].length() / 2));
                    }
                }
            }
            return new Pattern(word, List.copyOf(offsets));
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
