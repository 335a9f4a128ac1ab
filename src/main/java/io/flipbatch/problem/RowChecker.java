package io.flipbatch.problem;

import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;

/** Finds the faults in one line of cells. */
record RowChecker(Format format, Faults faults, Line line) {
    /** How many cells the line has, right or wrong. */
    int cells() {
        return cellsUpTo(Integer.MAX_VALUE).count();
    }

    /** Checks the line that messages call {@code name}, which should have {@code n} cells. */
    void check(String name, int n) {
        String text = line.text();
        for (int at = 0; at < line.to(); at += Character.charCount(text.codePointAt(at))) {
            int symbol = text.codePointAt(at);
            boolean afterCell = at > 0 && !Line.isBlank(text.charAt(at - 1));
            if (format.isSpaced() && afterCell) {
                expect(symbol == ' ', at, name, "one space between cells");
            } else if (format.symbols().indexOf(symbol) < 0) {
                expect(false, at, name, Words.either(format.symbols()));
            }
        }
        int cells = cells();
        if (cells != n) {
            int at = cellsUpTo(n).end();
            String message = name + " has " + Words.count(cells, "cell") + "; expected " + Words.number(n);
            faults.add(
                    Code.WRONG_LENGTH,
                    cells - n,
                    line.number(),
                    () -> line.fault(Code.WRONG_LENGTH, at, line.to(), message));
        }
    }

    private void expect(boolean holds, int at, String name, String wanted) {
        if (!holds) {
            int symbol = line.text().codePointAt(at);
            faults.add(
                    Code.BAD_SYMBOL,
                    symbol + wanted,
                    line.number(),
                    () -> line.fault(
                            Code.BAD_SYMBOL,
                            at,
                            at + Character.charCount(symbol),
                            name + " has " + Visible.name(symbol) + "; expected " + wanted));
        }
    }

    /** Some cells from the start of the line, and where the next begins. */
    private record Stretch(int count, int end) {}

    private Stretch cellsUpTo(int most) {
        int count = 0;
        int at = line.from();
        while (at < line.to() && count < most) {
            count++;
            at = line.wordStart(at + Character.charCount(line.text().codePointAt(at)));
        }
        return new Stretch(count, at);
    }
}
