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

    /** Reads all edges of the case's graph, one on each line. Returns false if the input ends before the last edge. */
    boolean read() throws IOException {
        int announced = caseReader.number(Placeholder.LINKS);
        Repetition links = bounds.until().isEmpty()
                ? Repetition.counted(Repetition.Part.LINK, cursor, announced)
                : Repetition.until(Repetition.Part.LINK, cursor, bounds.until(), bounds.links());
        while (links.hasNext()) {
            Word first = requireNonNull(cursor.peek(0));
            // If the stated number of edges is invalid, such as "x", guess where the list of edges ends. An edge is two
            // words, such as "1 3", so stop at the first line that does not have two words.
            if (announced == CaseReader.UNKNOWN && first.line().words().size() != LINK.size()) {
                break;
            }
            links.advance();
            readLink(first);
        }
        return links.finish(caseReader);
    }

    private void readLink(Word first) throws IOException {
        caseReader.readWords(LINK);
        int from = caseReader.number(Placeholder.LAMP);
        int to = caseReader.number(Placeholder.LINKED);
        if (from == CaseReader.UNKNOWN || to == CaseReader.UNKNOWN) {
            return;
        }
        Long earlier = lineOfLink.putIfAbsent(
                bounds.bothWays() && from > to ? List.of(to, from) : List.of(from, to),
                first.line().number());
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
