package io.flipbatch.puzzle.lightsout;

import io.flipbatch.puzzle.Symmetry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells that a press advances. */
sealed interface PressShape {
    /** The press as a variant's name spells it. */
    String word();

    /** Whether the press looks the same after this turn or mirror. */
    boolean isUnchangedBy(Symmetry symmetry);

    /** A step from the pressed cell: so many rows down, and so many columns to the right. */
    record Offset(int down, int right) {}

    /** The same pattern of cells around every pressed cell. */
    record Pattern(String word, List<Offset> offsets) implements PressShape {
        /** The 1s of a drawing with odd sides, such as {@code 010/111/010}, centred on the pressed cell. */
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

        /** The word decides the offsets, and is far quicker to hash for each board. */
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

    /** The pressed cell's whole row and column, across any holes. It never leaves the board. */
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
