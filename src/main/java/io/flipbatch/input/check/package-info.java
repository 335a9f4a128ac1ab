/**
 * Holds the checks that fail a whole data set because it would be misread, for example after a spreadsheet dropped its
 * leading zeros. They run whenever a data set is solved or audited. Start reading at {@link FileChecks}, which lists
 * them all.
 */
@NullMarked
package io.flipbatch.input.check;

import org.jspecify.annotations.NullMarked;
