/** Seeded data sets of any length. */
@NullMarked
package io.flipbatch.generate;

import org.jspecify.annotations.NullMarked;
