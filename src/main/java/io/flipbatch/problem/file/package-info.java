/**
 * Builds a {@link io.flipbatch.problem.Problem} from a <em>problem file</em>: a {@code .conf} file in HOCON syntax that
 * declares one judge's input and answer format. The problems that ship with flipbatch are such files too, and are
 * resources of this package. Generating answer keys and auditing test files need this package. Other jobs use it only
 * to look up the name given to {@code --puzzle}.
 *
 * <p>Start reading at {@link io.flipbatch.problem.file.ProblemCatalog}, which finds a problem, and then at {@code
 * ProblemFile}, which interprets the keys.
 *
 * <p><b>To add a new key to problem files:</b>
 * <ul>
 *   <li>Add its name to {@code ProblemFile.KEYS}. Any key that is not in that list is rejected.
 *   <li>Read its value with a getter of {@code Settings}: in {@code ProblemFile.format} if the key describes the input,
 *       or in {@code AnswerSettings} if it describes the answer. Keys about windows and links are read in {@code
 *       MoveSettings}.
 *   <li>Store the value in {@link io.flipbatch.problem.format.ProblemFormat} or {@link
 *       io.flipbatch.problem.format.AnswerFormat}. The packages {@code problem.read} and {@code problem.check} get it
 *       from there.
 *   <li>Describe the key in {@code docs/problem-files.md}, and test it in {@code ProblemFileTest}.
 * </ul>
 *
 * <p><b>To ship a new problem,</b> add its {@code .conf} file to this package's resources, and its name to {@code
 * ProblemCatalog.SHIPPED}.
 */
@NullMarked
package io.flipbatch.problem.file;

import org.jspecify.annotations.NullMarked;
