/**
 * The rules of the Lights Out family as a value: colours, press, edges and goal. A variant's words come in, and Rules
 * come out. Start at Rules.
 */
@NullMarked
package io.flipbatch.puzzle.rules;

import org.jspecify.annotations.NullMarked;
