package io.flipbatch.input;

import io.flipbatch.text.Span;
import java.util.List;

/** Looks at a line file's first lines for signs that it is something else, which is then said once. */
final class FirstLines {
    private static final int BOARD_SIDE = 10;

    private FirstLines() {}

    static void check(List<RawRecord> frames, ReadOptions options) throws BadInput {
        List<Span> lines = frames.stream()
                .map(frame -> frame.text().strip())
                .filter(line -> !LineRows.isComment(line))
                .toList();
        if (options.format() == null && (startsWithCount(lines) || (options.flatShape() == null && isBoard(lines)))) {
            throw new BadInput("this looks like a judge's input; read it with --format judge and --puzzle");
        }
        if (options.choice() == null && !lines.isEmpty() && lines.stream().allMatch(FirstLines::startsWithCells)) {
            throw new BadInput("the lines name no puzzle; name it with --puzzle");
        }
    }

    /** Whether a lone number comes first, and then that many cells, or another number and that many. */
    private static boolean startsWithCount(List<Span> lines) {
        if (lines.size() < 2 || lines.get(0).digits() < 1 || lines.get(0).at(0) == '0') {
            return false;
        }
        int count = lines.get(0).digits();
        Span next = lines.get(1);
        int firstWord = LineRows.firstWord(next).length();
        return (lines.size() > 2
                        && next.digits() == lines.get(2).length()
                        && lines.get(2).digits() < 0)
                || (firstWord == count && next.length() == count)
                || (firstWord == 1 && next.length() == 2 * count - 1);
    }

    private static boolean isBoard(List<Span> lines) {
        return lines.size() >= BOARD_SIDE
                && lines.stream()
                        .allMatch(line -> line.length() == BOARD_SIDE && line.allMatch(b -> b == '#' || b == 'O'));
    }

    private static boolean startsWithCells(Span line) {
        return LineRows.firstWord(line).allMatch(b -> "01#ORGBWorgbw/|".indexOf(b) >= 0)
                && PuzzleNames.find(LineRows.firstWord(line)) == null;
    }
}
