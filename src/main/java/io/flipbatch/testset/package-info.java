/**
 * Works with a judge's test set, which is a folder or a zip of input files and their answer keys. The commands {@code
 * key}, {@code audit}, {@code strengthen} and {@code counterexample} use this package. The command {@code solve} does
 * not need it.
 *
 * <p>Start at {@link TestSet}. Then follow the steps of a command: {@link SetFinder} finds the sets that the arguments
 * name, {@link SetProblem} says which problem each set is for, and {@link KeyWriter} or {@link TestAdder} writes files.
 *
 * <p>The subpackages pair inputs with keys ({@code store}), read the judges' configuration files ({@code judges}), fix
 * white space ({@code fix}), and run the user's programs on tests ({@code program}).
 */
@NullMarked
package io.flipbatch.testset;

import org.jspecify.annotations.NullMarked;
