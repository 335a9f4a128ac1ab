/**
 * Lists and opens the files of a judge's test set, and works out from their names which files are inputs and which are
 * answer keys. Writing answer keys and auditing tests need this package. A run over data sets does not.
 *
 * <p>Start at {@link Store}, which makes a folder and a zip look alike. Then read {@link Layout}, whose comment
 * explains with examples how inputs are paired with keys.
 */
@NullMarked
package io.flipbatch.testset.store;

import org.jspecify.annotations.NullMarked;
