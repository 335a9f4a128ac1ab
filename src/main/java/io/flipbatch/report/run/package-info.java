/** TODO */
@NullMarked
package io.flipbatch.report.run;

import org.jspecify.annotations.NullMarked;
