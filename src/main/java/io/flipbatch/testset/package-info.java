/**
 * A judge's test set. A folder or a zip goes in; out come its tests, its problem, missing keys and added tests. Start
 * at {@link TestSet}. {@link SetFinder} finds the sets of a collection, and {@link SetProblem} says which problem each
 * is for. {@link Layout} pairs inputs with keys by their names, and {@link Manifests} knows what each judge
 * makes of them.
 */
@NullMarked
package io.flipbatch.testset;

import org.jspecify.annotations.NullMarked;
