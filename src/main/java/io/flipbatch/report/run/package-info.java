/** The result of a run as terminal text, and as a page with charts. */
@NullMarked
package io.flipbatch.report.run;

import org.jspecify.annotations.NullMarked;
