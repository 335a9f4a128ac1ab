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
     * A press shape that is the same everywhere on the board. For example, the classic plus toggles the pressed cell
     * and its four neighbours.
     *
     * @param word the name of the shape, such as {@code plus} or {@code 010/111/010}
     * @param offsets the cells that a press changes, relative to the pressed cell, row by row from the top left
     * @param runs the same cells as horizontal ranges, for the {@link Sweep} solver. A plus has ranges of 1, 3 and 1
     *     cells
     */
    record Pattern(String word, List<Offset> offsets, List<Sweep.Run> runs) implements PressShape {
        private static final java.util.regex.Pattern ONES = java.util.regex.Pattern.compile("1+");

        /**
         * Parses a drawing of a press shape, such as {@code 010/111/010} for a plus. Slashes separate the rows, and
         * each 1 is a cell that the press changes. The pressed cell is in the centre, so the width and the height must
         * be odd.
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
         * Hashes only the name of the shape, such as {@code knight}, because shapes with the same name are equal. This
         * method is called for every board, and hashing all the fields would be much slower.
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
