/** Tables with a header: CSV in its dialects, and columns aligned with spaces. Start at {@link TableReader}. */
@NullMarked
package io.flipbatch.input.table;

import org.jspecify.annotations.NullMarked;
