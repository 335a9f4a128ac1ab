/**
 * Finds what is invalid, wrong, repeated or weak. A test set and users' programs go in, and an {@link
 * io.flipbatch.audit.AuditResult} comes out. Start at {@link io.flipbatch.audit.Audit}; data sets are audited in the
 * subpackage.
 */
@NullMarked
package io.flipbatch.audit;

import org.jspecify.annotations.NullMarked;
