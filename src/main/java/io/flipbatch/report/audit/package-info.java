/** TODO */
@NullMarked
package io.flipbatch.report.audit;

import org.jspecify.annotations.NullMarked;
