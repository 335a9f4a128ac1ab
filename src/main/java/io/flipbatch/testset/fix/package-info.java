/**
 * Fixes white space in the files of a test set, for {@code audit --fix}. It removes byte order marks and trailing
 * spaces, converts line ends to LF, and adds a missing final newline. No other command needs this package.
 *
 * <p>Start at {@link TestFixer}, which chooses the files. {@link WhiteSpaceCleaner} makes the fixed copy, and {@link
 * FileReplacer} puts the copy in place safely.
 */
@NullMarked
package io.flipbatch.testset.fix;

import org.jspecify.annotations.NullMarked;
