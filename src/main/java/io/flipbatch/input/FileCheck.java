package io.flipbatch.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for signs that a whole input would be misread, and fails the input if it finds them. A check never changes how
 * a record is parsed. The checks are listed in {@code input.check.FileChecks}, and {@link BlockReader} runs them.
 */
@FunctionalInterface
public interface FileCheck {
    /** Judges the input's first records, before any result is written. */
    void checkFirst(List<ParsedRecord> records) throws BadInput;

    /** A check that also sees every record of the input, because the fault that it looks for can start anywhere. */
    interface OfAllRecords extends FileCheck {
        /** Returns what a record tells this check, or null if it tells nothing. Any thread may call this method. */
        @Nullable
        Evidence inspect(ParsedRecord record);

        /** Judges all the evidence that has been counted so far. */
        void checkAll() throws BadInput;

        /** Counts the evidence of these records, and then judges all the evidence. */
        default void checkAll(List<ParsedRecord> records) throws BadInput {
            for (ParsedRecord record : records) {
                Evidence evidence = inspect(record);
                if (evidence != null) {
                    evidence.count();
                }
            }
            checkAll();
        }
    }

    /** What one record tells a check. It must not refer to the record, whose bytes are soon reused. */
    @FunctionalInterface
    interface Evidence {
        /** Adds this evidence to its check's totals. One thread calls this method, in the order of the records. */
        void count() throws BadInput;
    }
}
