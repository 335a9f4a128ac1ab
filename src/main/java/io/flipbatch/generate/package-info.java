/**
 * Generates seeded data sets of levels with proven answers, as CSV or JSON Lines. No class here depends on a particular
 * puzzle. Start at {@link Generator}, which takes a {@link GenerateRequest}.
 */
@NullMarked
package io.flipbatch.generate;

import org.jspecify.annotations.NullMarked;
