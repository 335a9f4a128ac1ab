/**
 * Turns the fields of a record into a puzzle that can be solved, or into a rejection with a reason. Every format of
 * data set uses this package, so the rules for ids, sizes, colours and targets are the same in all of them. Start
 * reading at {@link FieldInterpreter#read}.
 */
@NullMarked
package io.flipbatch.input.record;

import org.jspecify.annotations.NullMarked;
