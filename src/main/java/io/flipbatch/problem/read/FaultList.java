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

/** Collects a file's faults. One that recurs is kept once, with a count and the next few lines that have it. */
public final class FaultList implements FaultSink {
    /** Past this many different faults of one code, the rest count as recurrences. */
    private static final int MOST_OF_A_CODE = 20;

    private static final int LINES_LISTED = 5;

    private static final class Recurring {
        private final Fault first;
        private final Set<Long> otherLines = new LinkedHashSet<>();
        private long count;

        Recurring(Fault first) {
            this.first = first;
        }

        Fault summed() {
            String listed =
                    otherLines.stream().limit(LINES_LISTED).map(String::valueOf).collect(joining(", "));
            String also = otherLines.size() == 1 ? "; also on line " : "; also on lines ";
            String others =
                    otherLines.isEmpty() ? "" : also + listed + (otherLines.size() > LINES_LISTED ? " and more" : "");
            return count == 1 ? first : first.adding(" (" + Phrases.number(count) + " times" + others + ")");
        }
    }

    private final Map<FaultCode, Map<Object, Recurring>> byCode = new EnumMap<>(FaultCode.class);

    /** Adds a fault. It counts as a recurrence, and is not made, if one of this code and {@code kind} came before. */
    @Override
    public void add(FaultCode code, Object kind, long line, Supplier<Fault> fault) {
        Map<Object, Recurring> seen = byCode.computeIfAbsent(code, absent -> new LinkedHashMap<>());
        Object key = seen.size() < MOST_OF_A_CODE || seen.containsKey(kind) ? kind : code;
        Recurring recurring = seen.computeIfAbsent(key, absent -> new Recurring(fault.get()));
        recurring.count++;
        if (line != recurring.first.line() && recurring.otherLines.size() <= LINES_LISTED) {
            recurring.otherLines.add(line);
        }
    }

    /** Adds a fault that recurs wherever its code and message do. */
    @Override
    public void spacing(FaultCode code, Line line, int start, int end, String message) {
        add(code, message, line.number(), () -> line.fault(code, start, end, message));
    }

    /** The faults in the order of their places. */
    public List<Fault> list() {
        return byCode.values().stream()
                .flatMap(seen -> seen.values().stream())
                .map(Recurring::summed)
                .sorted(Comparator.comparingLong(Fault::line).thenComparingInt(Fault::column))
                .toList();
    }
}
