/**
 * What makes a test set strong. A problem goes in; its boundary cases, its known mistakes and the tests for them come
 * out. Start
 * at {@link Coverage}.
 */
@NullMarked
package io.flipbatch.problem.strength;

import org.jspecify.annotations.NullMarked;
