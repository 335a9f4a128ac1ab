/**
 * Knows how each online judge decides which tests it runs. Most judges read a configuration file, which this package
 * calls a <em>manifest</em>: for example Polygon's {@code problem.xml} or DMOJ's {@code init.yml}. The commands {@code
 * audit}, {@code strengthen} and {@code counterexample} use the manifest to warn about tests that the judge would skip.
 * A run over data sets does not need this package.
 *
 * <p>Start at {@link Manifests}, which finds the manifests of a test set, and at {@link Manifest}, which is what every
 * judge's file is parsed into. The two {@code Kattis} classes write files into a Kattis problem package.
 *
 * <p>To add a judge:
 *
 * <ol>
 * <li>Write a method that parses the judge's file into a {@link Manifest}. Put it in {@link CountingJudges} if the file
 * gives a number of tests, or in {@link NamingJudges} if the judge lists or finds its tests by name. {@link
 * NamingJudges#hydroIni} is a short example.
 * <li>Add the file's name and your method to the list {@code JUDGES} in {@link Manifests}.
 * <li>Add a test to {@code ManifestsTest}, and describe the judge in {@code docs/judges.md}.
 * </ol>
 *
 * <p>The judge's file names for inputs and keys usually need no code, because {@link io.flipbatch.testset.store.Layout}
 * pairs them by words such as "in" and "out".
 */
@NullMarked
package io.flipbatch.testset.judges;

import org.jspecify.annotations.NullMarked;
