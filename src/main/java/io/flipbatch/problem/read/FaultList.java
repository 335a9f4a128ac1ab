package io.flipbatch.problem.read;

import static java.util.stream.Collectors.joining;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.text.Phrases;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Collects all faults of one file, for the audit and the validator. A fault that occurs many times, such as CRLF on
 * every line, is kept only once, with a count and a few of its line numbers.
 */
public final class FaultList implements FaultSink {
    /**
     * At most this many different errors are listed for one error code, and the rest share one entry. This keeps the
     * report short if a file has hundreds of different invalid characters.
     */
    private static final int MOST_KINDS_PER_CODE = 20;

    /** The message of a repeated fault lists at most this many other lines on which the fault occurs. */
    private static final int LINES_LISTED = 5;

    private static final class RepeatedFault {
        private final Fault first;
        private final Set<Long> otherLines = new LinkedHashSet<>();
        private long count;

        RepeatedFault(Fault first) {
            this.first = first;
        }

        Fault withCount() {
            String listed =
                    otherLines.stream().limit(LINES_LISTED).map(String::valueOf).collect(joining(", "));
            String also = otherLines.size() == 1 ? "; also on line " : "; also on lines ";
            String others =
                    otherLines.isEmpty() ? "" : also + listed + (otherLines.size() > LINES_LISTED ? " and more" : "");
            return count == 1 ? first : first.adding(" (" + Phrases.number(count) + " times" + others + ")");
        }
    }

    private final Map<FaultCode, Map<Object, RepeatedFault>> byCode = new EnumMap<>(FaultCode.class);

    /**
     * Adds an error, or only counts it if an earlier error had the same code and {@code kind}. For example, a hundred
     * cells with the bad symbol "x" give one entry.
     */
    @Override
    public void add(FaultCode code, Object kind, long line, Supplier<Fault> fault) {
        Map<Object, RepeatedFault> seen = byCode.computeIfAbsent(code, absent -> new LinkedHashMap<>());
        Object key = seen.size() < MOST_KINDS_PER_CODE || seen.containsKey(kind) ? kind : code;
        RepeatedFault recurring = seen.computeIfAbsent(key, absent -> new RepeatedFault(fault.get()));
        recurring.count++;
        if (line != recurring.first.line() && recurring.otherLines.size() <= LINES_LISTED) {
            recurring.otherLines.add(line);
        }
    }

    /** Adds an error. Errors with the same code and message are counted as repeats of one error. */
    public void add(Fault fault) {
        add(fault.code(), fault.message(), fault.line(), () -> fault);
    }

    /** Adds a white space fault. Faults with the same code and message are counted as repeats of one fault. */
    @Override
    public void spacing(FaultCode code, Line line, int start, int end, String message) {
        add(code, message, line.number(), () -> line.fault(code, start, end, message));
    }

    /** Returns the collected faults, ordered by line and then by column. */
    public List<Fault> list() {
        return byCode.values().stream()
                .flatMap(seen -> seen.values().stream())
                .map(RepeatedFault::withCount)
                .sorted(Comparator.comparingLong(Fault::line).thenComparingInt(Fault::column))
                .toList();
    }
}
