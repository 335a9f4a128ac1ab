/** Runs and audits as people and CI servers see them: text, HTML, JSON and JUnit XML. */
@NullMarked
package io.flipbatch.report;

import org.jspecify.annotations.NullMarked;
