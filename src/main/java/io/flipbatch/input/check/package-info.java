/**
 * The checks that fail a whole input because it would be misread. Start at {@link FileChecks}, which lists them all.
 */
@NullMarked
package io.flipbatch.input.check;

import org.jspecify.annotations.NullMarked;
