package io.flipbatch.problem.read;

import static java.util.Objects.requireNonNull;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.problem.format.Placeholder;
import io.flipbatch.problem.format.Template;
import io.flipbatch.problem.read.WordReader.Word;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.text.Phrases;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the graph of one case for {@link CaseReader}. Each link is a line with two lamp numbers, such as "1 3". */
final class LinkReader {
    private static final List<Template> LINK = List.of(Template.of(Placeholder.LAMP), Template.of(Placeholder.LINKED));

    private final LinkBounds bounds;
    private final Cursor cursor;
    private final CaseReader caseReader;
    private final Map<List<Integer>, Long> lineOfLink = new HashMap<>();
    private final IntStream.Builder pairs = IntStream.builder();

    LinkReader(LinkBounds bounds, Cursor cursor, CaseReader caseReader) {
        this.bounds = bounds;
        this.cursor = cursor;
        this.caseReader = caseReader;
    }

    /** Reads all links of the graph. Returns false if the input ends too early. */
    boolean read() throws IOException {
        return bounds.until().isEmpty() ? readCounted(caseReader.number(Placeholder.LINKS)) : readUntilLastLine();
    }

    private boolean readCounted(int expected) throws IOException {
        // If the number of links is invalid, such as "x", take every following line of two words as a link.
        while (expected == CaseReader.UNKNOWN && isAtTwoWords()) {
            readLink();
        }
        for (int count = 0; count < expected; count++) {
            if (cursor.peek(0) == null) {
                cursor.missing("link " + Phrases.number(count + 1) + " is missing");
                return false;
            }
            readLink();
        }
        return true;
    }

    private boolean isAtTwoWords() throws IOException {
        Word next = cursor.peek(0);
        return next != null && next.line().words().size() == 2;
    }

    private boolean readUntilLastLine() throws IOException {
        long count = 0;
        for (; cursor.peek(0) != null && !cursor.isBefore(bounds.until()); count++) {
            readLink();
        }
        cursor.checkCount(Placeholder.LINKS.noun(), count, bounds.links());
        return caseReader.readLastLine(bounds.until());
    }

    private void readLink() throws IOException {
        Word first = requireNonNull(cursor.peek(0));
        caseReader.readLine(LINK);
        int from = caseReader.number(Placeholder.LAMP);
        int to = caseReader.number(Placeholder.LINKED);
        if (from == CaseReader.UNKNOWN || to == CaseReader.UNKNOWN) {
            return;
        }
        List<Integer> link = bounds.bothWays() && from > to ? List.of(to, from) : List.of(from, to);
        Long earlier = lineOfLink.putIfAbsent(link, first.line().number());
        if (from == to) {
            cursor.fault(FaultCode.OUT_OF_RANGE, first, "lamp " + from + " is linked to itself; expected two lamps");
        } else if (earlier == null) {
            pairs.add(from - 1).add(to - 1);
        } else if (!bounds.mayRepeat()) {
            cursor.fault(FaultCode.EXTRA_DATA, first, "the link is on line " + Phrases.number(earlier) + " already");
        }
    }

    /**
     * Returns the puzzle's moves: pressing a lamp changes that lamp and the lamps linked to it. Call this method only
     * if the links were read without an error.
     */
    DeclaredMoves moves(int lamps) {
        return DeclaredMoves.Listed.ofLinks(lamps, pairs.build().toArray(), bounds.bothWays());
    }
}
