/**
 * Models a <em>problem</em>: one judge's edition of a puzzle, with its input format, size limits and answer format. For
 * example, Baekjoon 2138 is the bulb puzzle with "N, a start row and a target row" as its input. Generating answer keys
 * and auditing test files both need this package. Someone who only solves CSV or JSON records can skip it.
 *
 * <p>Start reading at {@link io.flipbatch.problem.Problem}, which validates an input, solves its cases and writes its
 * answer key. Each subpackage does one step:
 * <ul>
 *   <li>{@code file} builds a problem from a problem file ({@code .conf}).
 *   <li>{@code format} describes and writes inputs and answers.
 *   <li>{@code read} reads an input and reports its faults.
 *   <li>{@code check} decides whether an output is right.
 *   <li>{@code cases} generates test cases.
 *   <li>{@code strength} finds the common mistakes that a test set would not catch.
 * </ul>
 */
@NullMarked
package io.flipbatch.problem;

import org.jspecify.annotations.NullMarked;
