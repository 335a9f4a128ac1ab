/**
 * Seeded data sets: a {@link Request} comes in, and levels with proven answers go out, as CSV or JSON Lines. Nothing
 * here knows a particular puzzle. Start at {@link Generator}.
 */
@NullMarked
package io.flipbatch.generate;

import org.jspecify.annotations.NullMarked;
