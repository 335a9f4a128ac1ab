/**
 * A judge's edition of a puzzle. An input goes in; its solved cases, its key, or a verdict on an output comes out.
 * Start at {@link Problem}. The {@link ProblemCatalog} makes one from a name or a problem file, and {@link InputReader}
 * reads inputs in its {@link ProblemFormat}.
 */
@NullMarked
package io.flipbatch.problem;

import org.jspecify.annotations.NullMarked;
