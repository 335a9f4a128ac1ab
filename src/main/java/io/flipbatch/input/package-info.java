/**
 * Reads data sets, for scheduled runs, answer keys and audits. This package holds the types that all file formats
 * share. Start reading at {@link BlockReader}.
 *
 * <p>An input goes through four steps. First, {@code input.files} finds the file. Then a {@link FormatReader}, which
 * {@code input.format} chooses, splits the file into records and each record into {@link Fields}. Next, {@code
 * input.record} turns the fields into a {@link ParsedRecord}. Last, {@link BlockReader} hands the records to the
 * solving threads, and runs the checks of {@code input.check} on them.
 *
 * <p>A <em>record</em> is one puzzle to solve, such as a row of a CSV file. A <em>role</em> is the meaning of a column,
 * such as the start board or the expected answer.
 */
@NullMarked
package io.flipbatch.input;

import org.jspecify.annotations.NullMarked;
