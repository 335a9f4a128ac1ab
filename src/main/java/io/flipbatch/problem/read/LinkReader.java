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

/** Reads the links of one case, a line for each. */
final class LinkReader {
    private static final List<Template> LINK = List.of(Template.of(Placeholder.LAMP), Template.of(Placeholder.LINKED));

    private final LinkBounds rule;
    private final Cursor cursor;
    private final CaseReader words;
    private final Map<List<Integer>, Long> lineOfLink = new HashMap<>();
    private final IntStream.Builder pairs = IntStream.builder();

    LinkReader(LinkBounds rule, Cursor cursor, CaseReader words) {
        this.rule = rule;
        this.cursor = cursor;
        this.words = words;
    }

    /** Reads all the links. Returns false if the input ends too early. */
    boolean read() throws IOException {
        int announced = words.number(Placeholder.LINKS);
        Repetition links = rule.until().isEmpty()
                ? Repetition.counted(Repetition.Part.LINK, cursor, announced)
                : Repetition.until(Repetition.Part.LINK, cursor, rule.until(), rule.links());
        while (links.hasNext()) {
            Word first = requireNonNull(cursor.peek(0));
            // After a faulty count, such as "x", the links go on for as long as the lines look like links.
            if (announced == CaseReader.UNKNOWN && first.line().words().size() != LINK.size()) {
                break;
            }
            links.advance();
            readLink(first);
        }
        return links.finish(words);
    }

    private void readLink(Word first) throws IOException {
        words.readWords(LINK);
        int from = words.number(Placeholder.LAMP);
        int to = words.number(Placeholder.LINKED);
        if (from == CaseReader.UNKNOWN || to == CaseReader.UNKNOWN) {
            return;
        }
        Long earlier = lineOfLink.putIfAbsent(
                rule.bothWays() && from > to ? List.of(to, from) : List.of(from, to),
                first.line().number());
        if (from == to) {
            cursor.fault(FaultCode.OUT_OF_RANGE, first, "lamp " + from + " is linked to itself; expected two lamps");
        } else if (earlier == null) {
            pairs.add(from - 1).add(to - 1);
        } else if (!rule.mayRepeat()) {
            cursor.fault(FaultCode.EXTRA_DATA, first, "the link is on line " + Phrases.number(earlier) + " already");
        }
    }

    /** Returns the wires that were read. Call it only if there was no fault. */
    DeclaredMoves wires(int lamps) {
        return DeclaredMoves.Listed.ofLinks(lamps, pairs.build().toArray(), rule.bothWays());
    }
}
