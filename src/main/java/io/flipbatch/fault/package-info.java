/**
 * The ways in which flipbatch reports a problem with its input. Every job needs this package. {@link FaultCode} names
 * the kinds of fault in data, and {@link Refusal} stops a command that cannot start.
 */
@NullMarked
package io.flipbatch.fault;

import org.jspecify.annotations.NullMarked;
