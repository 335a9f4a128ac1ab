/**
 * The reports of the {@code solve} command. Start at {@link RunText}, which is the summary in the terminal, or at
 * {@link RunPage}, which is {@code report.html}.
 */
@NullMarked
package io.flipbatch.report.run;

import org.jspecify.annotations.NullMarked;
