package io.flipbatch.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for signs that a whole input would be misread, and fails the input if it finds them. A check never changes how
 * a record is parsed. The checks are listed in {@code input.check.FileChecks}, and {@link BlockReader} runs them.
 */
@FunctionalInterface
public interface FileCheck {
    /**
     * Throws if the first records of the input look wrong as a whole, for example if most boards contain unknown
     * symbols. This method is called before any result is written.
     */
    void checkFirst(List<ParsedRecord> records) throws BadInput;

    /**
     * A check that examines every record of an input, and not only the first records. It is for damage that can start
     * anywhere in a file, such as leading zeros that a spreadsheet has dropped.
     */
    interface OfAllRecords extends FileCheck {
        /**
         * Examines one record for signs that the input is being misread, such as an unknown symbol. Several threads may
         * call this method at once, so it must not update any counters. Instead, it returns an action that will update
         * them later, or null if there is nothing to count.
         */
        @Nullable
        Evidence inspect(ParsedRecord record);

        /** Throws if the records that have been counted so far show that the input is being misread. */
        void checkAll() throws BadInput;

        @Override
        default void checkFirst(List<ParsedRecord> records) throws BadInput {
            for (ParsedRecord record : records) {
                Evidence evidence = inspect(record);
                if (evidence != null) {
                    evidence.count();
                }
            }
            checkAll();
        }
    }

    /**
     * An action that adds what a check found in one record to the check's totals. The action runs later, so it must not
     * keep a reference to the record, whose bytes are soon overwritten.
     */
    @FunctionalInterface
    interface Evidence {
        /**
         * Adds what was found in one record to the check's totals. Only one thread calls this method, in record order.
         */
        void count() throws BadInput;
    }
}
