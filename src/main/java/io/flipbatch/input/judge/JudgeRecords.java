package io.flipbatch.input.judge;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Entry;
import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.text.Span;
import io.flipbatch.text.Words;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The records of a judge's input, given once or many times over: a record for each case. */
public final class JudgeRecords {
    private final Tokens tokens;
    private final JudgeCases cases;
    private final Problem problem;

    private Tokens.@Nullable Token count;
    private int casesLeft;

    public JudgeRecords(InputStream utf8, Problem problem) {
        tokens = new Tokens(utf8);
        this.problem = problem;
        cases = new JudgeCases(tokens, problem);
    }

    /** The next record, or null at the end. */
    public @Nullable Entry next() throws BadInput {
        return problem.format().manyCases() ? nextCounted() : cases.next();
    }

    /** The next case of an input that starts with T. Cases that T promises in vain, or does not count, are rejected. */
    private @Nullable Entry nextCounted() throws BadInput {
        Tokens.Token next = tokens.peek(0);
        if (casesLeft > 0 && count != null && (next == null || isCount())) {
            String reason =
                    "T on line " + Words.number(count.line()) + " promises " + Words.count(casesLeft, "more case");
            casesLeft = 0;
            return reject(next == null ? tokens.line() : next.line(), Cause.MISSING_CELL, reason, count.text());
        }
        if (next == null) {
            return null;
        }
        if (casesLeft == 0 && isCount()) {
            count = tokens.take(1).get(0);
            casesLeft = count.text().digits();
            return casesLeft > 0
                    ? nextCounted()
                    : reject(count.line(), Cause.OUT_OF_RANGE, "T is 0; expected at least 1", count.text());
        }
        Entry entry = cases.next();
        if (casesLeft > 0) {
            casesLeft--;
        } else if (entry instanceof Entry.Valid) {
            String reason = count == null
                    ? "the input must start with T, the number of cases"
                    : "this case is past those that T on line " + Words.number(count.line()) + " counts";
            return reject(entry.line(), Cause.EXTRA_CELL, reason, next.text());
        }
        return entry;
    }

    /** Whether T comes next: a number that is followed by N, and not by cells. */
    private boolean isCount() throws BadInput {
        return cases.number(0) >= 0 && (cases.number(1) >= 0 || (casesLeft == 0 && tokens.peek(1) == null));
    }

    private Entry reject(long line, Cause cause, String reason, Span text) {
        return Entry.Rejected.of(line, Span.EMPTY, problem.puzzle(), new BadRecord(cause, null, reason), text);
    }
}
