/**
 * Audits data sets: files of records come in, and findings go out, for records that are invalid, wrongly answered,
 * unsolvable, solved already or repeated. Start at {@link DataSetAudit}.
 */
@NullMarked
package io.flipbatch.audit.data;

import org.jspecify.annotations.NullMarked;
