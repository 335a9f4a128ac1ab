/**
 * What all formats share: a file comes in through a {@link FormatReader}, and an {@link Entry} for each record goes
 * out. Start at {@link io.flipbatch.input.format.Formats}.
 */
@NullMarked
package io.flipbatch.input;

import org.jspecify.annotations.NullMarked;
